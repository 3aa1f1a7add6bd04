import { roomOf } from '../../../board/board.js';
import { type Told, tellAll, tellOnly } from '../../../core/events.js';
import type { Seat, Step } from '../../../core/game.js';
import { at, replaceAt } from '../../../core/lists.js';
import { accept, type Outcome } from '../../../core/refusal.js';
import type { Layout } from '../../../engine/layout.js';
import { passageFrom } from '../../../engine/passages.js';
import type { WalkMove } from '../../../engine/walk-moves.js';
import { nextTurn, type Walker, walk, walkerAmong } from '../../../engine/walking.js';
import type { ClouEvent, ClouSecrets, ClouState, OpenState } from './types.js';

export type ClouOutcome = Outcome<Step<ClouState, ClouEvent>>;

export function secretsOf(state: ClouState): ClouSecrets {
  if (!state.secrets) throw new Error('The cards have not been dealt');
  return state.secrets;
}

/** The index among the suspects of a seat's piece. */
export function pieceOf(layout: Layout, seat: Seat): number {
  return layout.deck.suspects.indexOf(at(layout.seats, seat).piece);
}

export function walkerOf(layout: Layout, state: OpenState): Walker {
  return walkerAmong(layout.board, state.pieces, pieceOf(layout, state.turn));
}

export function currentRoom(layout: Layout, state: OpenState): string | null {
  return roomOf(at(state.pieces, pieceOf(layout, state.turn)));
}

export function endTurn(state: ClouState, events: readonly Told<ClouEvent>[]): ClouOutcome {
  const { turn, round } = nextTurn(
    state,
    state.out.map((out) => !out),
  );
  const summoned = replaceAt(state.summoned, state.turn, false);
  return accept({
    state: { ...state, phase: 'start', turn, round, dice: null, suggestion: null, summoned },
    events: [...events, tellAll({ type: 'turn', seat: turn, round })],
  });
}

/** The mover has come into a room by dice or passage, and so sees any card that lies face down there. */
function enter(state: ClouState, room: string, events: readonly Told<ClouEvent>[]): ClouOutcome {
  const index = state.faceDown.findIndex((hideaway) => hideaway.room === room);
  if (index < 0) return accept({ state: { ...state, phase: 'suggest' }, events });
  const seat = state.turn;
  const { seenBy } = at(state.faceDown, index);
  const faceDown = replaceAt(state.faceDown, index, { room, seenBy: [...new Set([...seenBy, seat])] });
  const looked = { type: 'looked', seat, room } as const;
  const card = secretsOf(state).faceDown?.[room];
  return accept({
    state: { ...state, phase: 'suggest', faceDown },
    events: [...events, tellOnly<ClouEvent>([seat], { ...looked, card }, looked)],
  });
}

export function movePiece(layout: Layout, state: ClouState, move: WalkMove): ClouOutcome {
  if (!state.dice) throw new Error('The dice have not been thrown');
  const walked = walk(walkerOf(layout, state), state.dice, move);
  if (!walked.ok) return walked;
  const seat = state.turn;
  const moved = { ...state, pieces: replaceAt(state.pieces, pieceOf(layout, seat), walked.value.to) };
  const events = [tellAll<ClouEvent>({ type: 'moved', seat, piece: at(layout.seats, seat).piece, ...walked.value })];
  return 'room' in move ? enter(moved, move.room, events) : endTurn(moved, events);
}

export function takePassage(layout: Layout, state: ClouState): ClouOutcome {
  const from = currentRoom(layout, state);
  const to = passageFrom(layout.edition.passages, from);
  if (from === null || to === null) throw new Error('There is no passage here');
  const moved = { ...state, pieces: replaceAt(state.pieces, pieceOf(layout, state.turn), { room: to }) };
  return enter(moved, to, [tellAll({ type: 'passage', seat: state.turn, from, to })]);
}
