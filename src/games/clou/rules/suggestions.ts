import { roomOf, squareOf } from '../../../board/board.js';
import { type Told, tellAll, tellOnly } from '../../../core/events.js';
import type { Seat } from '../../../core/game.js';
import { at, replaceAt } from '../../../core/lists.js';
import { accept, breaks, type Refused } from '../../../core/refusal.js';
import type { Layout } from '../../../engine/layout.js';
import { type ClouOutcome, currentRoom, endTurn, pieceOf, secretsOf } from './turns.js';
import type { AccuseMove, ClouEvent, ClouState, ShowMove, Suggestion, SuggestMove, Triple } from './types.js';

function refuseStrangers({ deck }: Layout, rule: string, [suspect, weapon, room]: Triple): Refused | null {
  if (!deck.suspects.includes(suspect)) return breaks(rule, `"${suspect}" is not one of the suspects`);
  if (!deck.weapons.includes(weapon)) return breaks(rule, `"${weapon}" is not one of the weapons`);
  return deck.rooms.includes(room) ? null : breaks(rule, `"${room}" is not one of the rooms`);
}

/** Asks each player in turn, going left, until one holds a named card (C7). */
function askAround(hands: readonly (readonly string[])[], suggester: Seat, cards: Triple): Suggestion {
  const passed: Seat[] = [];
  for (let left = 1; left < hands.length; left++) {
    const seat = (suggester + left) % hands.length;
    if (at(hands, seat).some((card) => cards.includes(card))) return { cards, passed, disprover: seat };
    passed.push(seat);
  }
  return { cards, passed, disprover: null };
}

export function suggest(table: Layout, state: ClouState, { by, suspect, weapon }: SuggestMove): ClouOutcome {
  const room = currentRoom(table, state);
  if (room === null) throw new Error('A suggestion needs a room');
  const cards: Triple = [suspect, weapon, room];
  const refused = refuseStrangers(table, 'C5', cards);
  if (refused) return refused;
  const piece = table.deck.suspects.indexOf(suspect);
  const owner = table.seats.findIndex((seat) => seat.piece === suspect);
  const summoned = owner >= 0 && !state.out[owner] && roomOf(at(state.pieces, piece)) !== room ? owner : null;
  const suggestion = askAround(secretsOf(state).hands, by, cards);
  return accept({
    state: {
      ...state,
      phase: suggestion.disprover === null ? 'accuse' : 'show',
      pieces: replaceAt(state.pieces, piece, { room }),
      weapons: replaceAt(state.weapons, table.deck.weapons.indexOf(weapon), room),
      summoned: summoned === null ? state.summoned : replaceAt(state.summoned, summoned, true),
      suggestion,
    },
    events: [tellAll({ type: 'suggested', seat: by, summoned, ...suggestion })],
  });
}

export function showableCards(state: ClouState, seat: Seat): string[] {
  const hand = at(secretsOf(state).hands, seat);
  return state.suggestion?.cards.filter((card) => hand.includes(card)) ?? [];
}

export function show(table: Layout, state: ClouState, { by, card }: ShowMove): ClouOutcome {
  if (!showableCards(state, by).includes(card)) {
    return breaks('C7', 'The card shown must be one of the three suggested, from your own hand');
  }
  const showed = { type: 'showed', seat: by, to: state.turn } as const;
  const events = [tellOnly<ClouEvent>([by, state.turn], { ...showed, card }, showed)];
  if (table.rules.accuseAfterDisproof) return accept({ state: { ...state, phase: 'accuse' }, events });
  return endTurn(state, events);
}

function endGame(state: ClouState, winner: Seat | null, events: readonly Told<ClouEvent>[]): ClouOutcome {
  return accept({
    state: { ...state, phase: 'over', dice: null, suggestion: null, result: { winner } },
    events: [...events, tellAll({ type: 'solved', winner, solution: secretsOf(state).solution })],
  });
}

export function accuse(table: Layout, state: ClouState, { by, suspect, weapon, room }: AccuseMove): ClouOutcome {
  const cards: Triple = [suspect, weapon, room];
  const refused = refuseStrangers(table, 'C9', cards);
  if (refused) return refused;
  const { solution } = secretsOf(state);
  const right = cards.every((card, index) => card === solution[index]);
  const accused = tellAll<ClouEvent>({ type: 'accused', seat: by, cards, right });
  if (right) return endGame(state, by, [accused]);
  const piece = pieceOf(table, by);
  const pieces = squareOf(at(state.pieces, piece)) === null ? state.pieces : replaceAt(state.pieces, piece, null);
  const after = { ...state, pieces, out: replaceAt(state.out, by, true) };
  const events = [accused, tellOnly<ClouEvent>([by], { type: 'sawSolution', seat: by, solution })];
  return after.out.includes(false) ? endTurn(after, events) : endGame(after, null, events);
}
