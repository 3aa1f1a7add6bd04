import { z } from 'zod';
import { listInWords } from '../core/lists.js';
import { accept, type Outcome, refuse } from '../core/refusal.js';
import { checkEdition } from '../edition/check/check.js';
import { type Edition, type GameName, seatLimits } from '../edition/edition.js';
import type { Rules, SeatSetup, Setup } from '../engine/setup.js';
import { firstFault, parseWith, quoted } from '../formats/schema-faults.js';
import { isFields } from '../formats/values.js';

const MAX_SEAT_NAME = 60;

const RULES = {
  clou: z.object({ accuseAfterDisproof: z.boolean(), suggestWhenSummoned: z.boolean() }).partial(),
  cthluedo: z
    .object({ restless: z.boolean(), newQuarry: z.boolean(), impatientGods: z.int().min(0), dawn: z.int().min(1) })
    .partial(),
};

const SEAT = z.object({
  name: z.string().trim().min(1).max(MAX_SEAT_NAME),
  piece: z.string().optional(),
  bot: z.string().max(200).nullish(),
});

export function readRules(game: GameName, data: unknown): Outcome<Rules> {
  if (data === undefined || data === null) return accept({});
  if (!isFields(data)) return refuse('malformed', '"rules" must be an object, with a value for each house rule.');
  const known = Object.keys(RULES[game].shape);
  const unknown = Object.keys(data).find((rule) => !known.includes(rule));
  if (unknown !== undefined) {
    return refuse('malformed', `This game has no rule called ${quoted(unknown)}. Its rules are ${listInWords(known)}.`);
  }
  const rules = parseWith<Rules>(RULES[game], data);
  return rules.success ? accept(rules.data) : refuse('malformed', `The rule ${firstFault(rules.error)}.`);
}

/** A seat without a `piece` gets the first that no seat has named. */
function readSeats(edition: Edition, data: unknown): Outcome<SeatSetup[]> {
  const { min, max } = seatLimits(edition);
  if (!Array.isArray(data)) return refuse('malformed', '"seats" must be a list of the players.');
  if (data.length < min || data.length > max) {
    return refuse('malformed', `This edition seats ${min} to ${max} players, not ${data.length}.`);
  }
  const pieces = edition.suspects.map((suspect) => suspect.name);
  const free = pieces.filter((piece) => !data.some((seat) => isFields(seat) && seat.piece === piece));
  const seats: SeatSetup[] = [];
  for (const given of data) {
    const where = `Player ${seats.length + 1}`;
    const seat = parseWith(SEAT, given);
    if (!seat.success) return refuse('malformed', `${where}: ${firstFault(seat.error)}.`);
    const { name, piece = free.shift() ?? '', bot } = seat.data;
    if (!pieces.includes(piece))
      return refuse('malformed', `${where}: the edition has no piece called ${quoted(piece)}.`);
    if (seats.some((other) => other.piece === piece))
      return refuse('malformed', `${where}: another player is ${piece} already.`);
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
  return seats.ok ? accept({ edition: edition.value, rules: rules.value, seats: seats.value }) : seats;
}
