/**
 * At a slow table a shown card or a pass is sealed when it is given, by hand or by standing order, and played only on
 * a beat counted from the question. An order takes a beat by lot, so any beat could be either.
 */

import type { Seat } from '../../core/game.js';
import { at } from '../../core/lists.js';
import type { Random } from '../../core/random.js';
import { accept, type Outcome } from '../../core/refusal.js';
import { sameData } from '../../core/same-data.js';
import type { SeatMove } from '../../games/registries/types.js';
import { orderedAnswer } from '../../protocol/slow.js';
import { pauseOf } from '../play/duties.js';
import type { Draft } from '../table/draft.js';
import { isAlone, playedByBot, type Sealed, type TableState } from '../table/state.js';

const FIRST_BEAT_MS = 30_000;
/** Under a short clock, there is still room for a few beats. */
const FIRST_BEATS_IN_A_CLOCK = 16;
/** Beats double until they are this many first beats apart: an answer is held no longer than it took, nor than 32 minutes. */
const WIDEST_GAP = 64;
/** An order takes each beat with one chance in this many. */
const ORDER_ODDS = 4;

function beatAfter({ settings, wait }: TableState, time: number): number {
  const first = Math.min(FIRST_BEAT_MS, ((settings.turnClock ?? Infinity) * 1000) / FIRST_BEATS_IN_A_CLOCK);
  let beat = first;
  while (wait.since + beat <= time) beat += Math.min(beat, WIDEST_GAP * first);
  return wait.since + beat;
}

function beatByLot(state: TableState, now: number, random: Random): number {
  let beat = beatAfter(state, now);
  while (random(ORDER_ODDS) > 0) beat = beatAfter(state, beat);
  return beat;
}

export function sealedByHand({ sealed = [] }: TableState, seat: Seat): boolean {
  return sealed.some(({ move, key }) => move.by === seat && key !== null);
}

/** Seals the answers that standing orders give to the open question. One that was already sealed keeps its beat. */
export function followOrders(draft: Draft): void {
  const { state, position, now, services } = draft;
  if (!state.settings.slow || state.stage !== 'playing' || !position) return;
  const sealed = position.waiting().flatMap((seat): Sealed | Sealed[] => {
    const player = at(state.players, seat);
    const earlier = state.sealed?.find(({ move }) => move.by === seat);
    if (playedByBot(player)) return [];
    if (earlier && earlier.key !== null) return earlier;
    const move = orderedAnswer(player, position.options(seat));
    if (!move) return [];
    const due = earlier?.due ?? (isAlone(state) ? now + pauseOf(state) : beatByLot(state, now, services.random));
    return { move, key: null, due };
  });
  if (!sameData(sealed, state.sealed ?? [])) draft.set({ sealed });
}

/** Plays a person's move, or seals it if an order could have given it. Programs have no orders. */
export function playByHand(draft: Draft, move: SeatMove, key: string): Outcome<null> {
  const { state, position, now } = draft;
  if (!state.settings.slow || !position) return draft.play(move, key);
  const player = at(state.players, move.by);
  draft.setPlayer(player.id, { movedAt: now, missed: 0 });
  const isAnswer = move.type === 'show' || move.type === 'pass';
  if (!isAnswer || isAlone(state) || state.kind === 'script' || player.program) return draft.play(move, key);
  const others = state.sealed?.filter((sealed) => sealed.move.by !== move.by) ?? [];
  draft.set({ sealed: [...others, { move, key, due: beatAfter(state, now) }] });
  const tried = position.play(move);
  return tried.ok ? accept(null) : tried;
}
