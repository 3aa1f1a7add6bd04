import { roomOf, squareOf } from '../../../board/board.js';
import { type Told, tellAll, tellOnly } from '../../../core/events.js';
import type { Seat } from '../../../core/game.js';
import { at, replaceAt } from '../../../core/lists.js';
import { accept, type Refused } from '../../../core/refusal.js';
import type { Layout } from '../../../engine/layout.js';
import { breaks } from '../../../engine/objection.js';
import { type ClouOutcome, currentRoom, endTurn, pieceOf, secretsOf } from './turns.js';
import type { AccuseMove, Asking, ClouEvent, ClouState, ShowMove, SuggestMove, Triple } from './types.js';
import { clouRuleWords } from './words.js';

function refuseStrangers({ deck }: Layout, rule: string, [suspect, weapon, room]: Triple): Refused | null {
  if (!deck.suspects.includes(suspect)) return breaks(rule, clouRuleWords.noSuchSuspect({ name: suspect }));
  if (!deck.weapons.includes(weapon)) return breaks(rule, clouRuleWords.noSuchWeapon({ name: weapon }));
  return deck.rooms.includes(room) ? null : breaks(rule, clouRuleWords.noSuchRoom({ name: room }));
}

/** Asks each player to the left of `last`, up to the suggester, until one holds a named card (C7). */
function askAround(state: ClouState, cards: Triple, last: Seat): Asking {
  const { hands } = secretsOf(state);
  const passed: Seat[] = [];
  for (let seat = (last + 1) % hands.length; seat !== state.turn; seat = (seat + 1) % hands.length) {
    if (at(hands, seat).some((card) => cards.includes(card))) return { passed, disprover: seat };
    passed.push(seat);
  }
  return { passed, disprover: null };
}

/** Brings the suspect's piece and the weapon's token to the room (C5). `summoned` is the seat that this moves. */
function summon(layout: Layout, state: ClouState, cards: Triple): { after: ClouState; summoned: Seat | null } {
  if (layout.rules.noBoard) return { after: state, summoned: null };
  const [suspect, weapon, room] = cards;
  const piece = layout.deck.suspects.indexOf(suspect);
  const owner = layout.seats.findIndex((seat) => seat.piece === suspect);
  const summoned = owner >= 0 && !state.out[owner] && roomOf(at(state.pieces, piece)) !== room ? owner : null;
  const after = {
    ...state,
    pieces: replaceAt(state.pieces, piece, { room }),
    weapons: replaceAt(state.weapons, layout.deck.weapons.indexOf(weapon), room),
    summoned: summoned === null ? state.summoned : replaceAt(state.summoned, summoned, true),
  };
  return { after, summoned };
}

export function suggest(layout: Layout, state: ClouState, move: SuggestMove): ClouOutcome {
  const { noBoard, everyoneShows } = layout.rules;
  if (!noBoard && move.room !== undefined) return breaks('C5', clouRuleWords.roomIsGiven());
  const room = move.room ?? currentRoom(layout, state);
  if (room === null) return breaks('noBoard', clouRuleWords.nameRoom());
  const cards: Triple = [move.suspect, move.weapon, room];
  const refused = refuseStrangers(layout, noBoard ? 'noBoard' : 'C5', cards);
  if (refused) return refused;
  const { after, summoned } = summon(layout, state, cards);
  const asked = { cards, ...askAround(state, cards, move.by) };
  return accept({
    state: {
      ...after,
      phase: asked.disprover === null ? 'accuse' : 'show',
      suggestion: everyoneShows ? { ...asked, shown: [] } : asked,
    },
    events: [tellAll({ type: 'suggested', seat: move.by, summoned, ...asked })],
  });
}

export function showableCards(state: ClouState, seat: Seat): string[] {
  const hand = at(secretsOf(state).hands, seat);
  return state.suggestion?.cards.filter((card) => hand.includes(card)) ?? [];
}

export function show(layout: Layout, state: ClouState, { by, card }: ShowMove): ClouOutcome {
  let { suggestion } = state;
  if (!suggestion || !showableCards(state, by).includes(card)) return breaks('C7', clouRuleWords.wrongCard());
  const showed = { type: 'showed', seat: by, to: state.turn } as const;
  const events = [tellOnly<ClouEvent>([by, state.turn], { ...showed, card }, showed)];
  if (layout.rules.everyoneShows) {
    const { cards, passed, shown = [] } = suggestion;
    const next = askAround(state, cards, by);
    suggestion = { cards, passed: [...passed, ...next.passed], disprover: next.disprover ?? by, shown: [...shown, by] };
    if (next.disprover !== null || next.passed.length > 0) {
      events.push(tellAll({ type: 'askedOn', seat: state.turn, ...next }));
    }
    if (next.disprover !== null) return accept({ state: { ...state, suggestion }, events });
  }
  if (layout.rules.accuseAfterDisproof) return accept({ state: { ...state, phase: 'accuse', suggestion }, events });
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
