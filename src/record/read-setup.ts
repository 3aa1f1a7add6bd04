import { z } from 'zod';
import { accept, type Outcome, refuse } from '../core/refusal.js';
import { checkEdition } from '../edition/check/check.js';
import { type Edition, type GameName, seatLimits } from '../edition/edition.js';
import type { Rules, SeatSetup, Setup } from '../engine/setup.js';
import { parseWith, quoteValue, schemaFault } from '../formats/schema-faults.js';
import { isFields } from '../formats/values.js';
import { SCHEMAS } from '../games/registries/schemas.js';
import { card, list } from '../i18n/message.js';
import { refuseRules } from './position.js';
import { setupFormWords } from './read-words.js';

const MAX_SEAT_NAME = 60;

const SEAT = z.object({
  name: z.string().trim().min(1).max(MAX_SEAT_NAME),
  piece: z.string().optional(),
  bot: z.string().max(200).nullish(),
});

export function readRules(game: GameName, data: unknown): Outcome<Rules> {
  if (data === undefined || data === null) return accept({});
  if (!isFields(data)) return refuse('malformed', setupFormWords.rules());
  const { houseRules } = SCHEMAS[game];
  const known = Object.keys(houseRules.shape);
  const unknown = Object.keys(data).find((rule) => !known.includes(rule));
  if (unknown !== undefined) {
    return refuse('malformed', setupFormWords.noSuchRule({ name: quoteValue(unknown), known: list(known) }));
  }
  const rules = parseWith(houseRules, data);
  return rules.success
    ? accept(rules.data)
    : refuse('malformed', setupFormWords.badRule({ fault: schemaFault(rules.error) }));
}

/** A seat without a `piece` gets the first that no seat has named. */
function readSeats(edition: Edition, data: unknown): Outcome<SeatSetup[]> {
  const { min, max } = seatLimits(edition);
  if (!Array.isArray(data)) return refuse('malformed', setupFormWords.seats());
  if (data.length < min || data.length > max) {
    return refuse('malformed', setupFormWords.seatCount({ min, max, count: data.length }));
  }
  const pieces = edition.suspects.map((suspect) => suspect.name);
  const free = pieces.filter((piece) => !data.some((seat) => isFields(seat) && seat.piece === piece));
  const seats: SeatSetup[] = [];
  for (const given of data) {
    const number = seats.length + 1;
    const seat = parseWith(SEAT, given);
    if (!seat.success) return refuse('malformed', setupFormWords.badSeat({ number, fault: schemaFault(seat.error) }));
    const { name, piece = free.shift() ?? '', bot } = seat.data;
    if (!pieces.includes(piece))
      return refuse('malformed', setupFormWords.noSuchPiece({ number, name: quoteValue(piece) }));
    if (seats.some((other) => other.piece === piece))
      return refuse('malformed', setupFormWords.pieceTaken({ number, piece: card(piece) }));
    seats.push(bot ? { name, piece, bot } : { name, piece });
  }
  return accept(seats);
}

/** Checks a whole edition, its house rules and its seats, all from a stranger. */
export function readSetup(data: { edition?: unknown; rules?: unknown; seats?: unknown }): Outcome<Setup> {
  const edition = checkEdition(data.edition);
  if (!edition.ok) return edition;
  const rules = readRules(edition.value.game, data.rules);
  if (!rules.ok) return rules;
  const seats = readSeats(edition.value, data.seats);
  if (!seats.ok) return seats;
  const refused = refuseRules(edition.value, rules.value, seats.value.length);
  return refused ?? accept({ edition: edition.value, rules: rules.value, seats: seats.value });
}
