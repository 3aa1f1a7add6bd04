import { roomOf, squareOf } from '../../../board/board.js';
import { type Told, tellAll, tellOnly } from '../../../core/events.js';
import type { Seat } from '../../../core/game.js';
import { at, replaceAt } from '../../../core/lists.js';
import { accept, type Refused } from '../../../core/refusal.js';
import type { Layout } from '../../../engine/layout.js';
import { breaks } from '../../../engine/objection.js';
import { type ClouOutcome, currentRoom, endTurn, pieceOf, secretsOf } from './turns.js';
import type { AccuseMove, ClouEvent, ClouState, ShowMove, Suggestion, SuggestMove, Triple } from './types.js';
import { clouRuleWords } from './words.js';

function refuseStrangers({ deck }: Layout, rule: string, [suspect, weapon, room]: Triple): Refused | null {
  if (!deck.suspects.includes(suspect)) return breaks(rule, clouRuleWords.noSuchSuspect({ name: suspect }));
  if (!deck.weapons.includes(weapon)) return breaks(rule, clouRuleWords.noSuchWeapon({ name: weapon }));
  return deck.rooms.includes(room) ? null : breaks(rule, clouRuleWords.noSuchRoom({ name: room }));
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

export function suggest(layout: Layout, state: ClouState, { by, suspect, weapon }: SuggestMove): ClouOutcome {
  const room = currentRoom(layout, state);
  if (room === null) throw new Error('A suggestion needs a room');
  const cards: Triple = [suspect, weapon, room];
  const refused = refuseStrangers(layout, 'C5', cards);
  if (refused) return refused;
  const piece = layout.deck.suspects.indexOf(suspect);
  const owner = layout.seats.findIndex((seat) => seat.piece === suspect);
  const summoned = owner >= 0 && !state.out[owner] && roomOf(at(state.pieces, piece)) !== room ? owner : null;
  const suggestion = askAround(secretsOf(state).hands, by, cards);
  return accept({
    state: {
      ...state,
      phase: suggestion.disprover === null ? 'accuse' : 'show',
      pieces: replaceAt(state.pieces, piece, { room }),
      weapons: replaceAt(state.weapons, layout.deck.weapons.indexOf(weapon), room),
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

export function show(layout: Layout, state: ClouState, { by, card }: ShowMove): ClouOutcome {
  if (!showableCards(state, by).includes(card)) {
    return breaks('C7', clouRuleWords.wrongCard());
  }
  const showed = { type: 'showed', seat: by, to: state.turn } as const;
  const events = [tellOnly<ClouEvent>([by, state.turn], { ...showed, card }, showed)];
  if (layout.rules.accuseAfterDisproof) return accept({ state: { ...state, phase: 'accuse' }, events });
  return endTurn(state, events);
}

function endGame(state: ClouState, winner: Seat | null, events: readonly Told<ClouEvent>[]): ClouOutcome {
  return accept({
    state: { ...state, phase: 'over', dice: null, suggestion: null, result: { winner } },
    events: [...events, tellAll({ type: 'solved', winner, solution: secretsOf(state).solution })],
  });
}

export function accuse(layout: Layout, state: ClouState, { by, suspect, weapon, room }: AccuseMove): ClouOutcome {
  const cards: Triple = [suspect, weapon, room];
  const refused = refuseStrangers(layout, 'C9', cards);
  if (refused) return refused;
  const { solution } = secretsOf(state);
  const right = cards.every((card, index) => card === solution[index]);
  const accused = tellAll<ClouEvent>({ type: 'accused', seat: by, cards, right });
  if (right) return endGame(state, by, [accused]);
  const piece = pieceOf(layout, by);
  const pieces = squareOf(at(state.pieces, piece)) === null ? state.pieces : replaceAt(state.pieces, piece, null);
  const after = { ...state, pieces, out: replaceAt(state.out, by, true) };
  const events = [accused, tellOnly<ClouEvent>([by], { type: 'sawSolution', seat: by, solution })];
  return after.out.includes(false) ? endTurn(after, events) : endGame(after, null, events);
}
