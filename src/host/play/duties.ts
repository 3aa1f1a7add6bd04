import type { Seat } from '../../core/game.js';
import { at } from '../../core/lists.js';
import { HOSTING } from '../../games/registries/hosting.js';
import type { View } from '../../games/registries/types.js';
import type { Countdown } from '../../protocol/table.js';
import type { Position } from '../../record/position.js';
import type { BotStyle } from '../services.js';
import { isSkipping, type Player, people, playedByBot, sharesDevice, type TableState } from '../table/state.js';
import { sharedQuestion } from './questions.js';

/** The level of a bot that plays a person's seat. */
const STAND_IN = 'medium';

/** Something that the table must do for a seat at a given time, unless a move comes first. */
export type Duty = {
  readonly seat: Seat;
  readonly due: number;
} /** A bot takes a `step` of its turn, gives a `reply`, or may `interrupt` with a Power. */ & (
  | { readonly kind: 'step' | 'reply' | 'interrupt'; readonly style: BotStyle }
  | { readonly kind: 'alwaysPass' | 'questionTimeout' | 'turnClock' }
);

const publicViews = new WeakMap<Position, View>();

/** Each connection's countdown needs it after every move. */
function publicView(position: Position): View {
  const view = publicViews.get(position) ?? position.view('public');
  publicViews.set(position, view);
  return view;
}

/** The bots' pause before the present decision, in milliseconds. */
export function pauseOf(state: TableState): number {
  return isSkipping(state) ? 0 : state.wait.pause * state.settings.pace;
}

function botsDue(state: TableState): number {
  const holds = state.players.map(({ hold, control }) => (hold?.open && control === 'self' ? hold.until : 0));
  return Math.max(state.wait.since + pauseOf(state), ...holds);
}

function questionDuty(state: TableState, player: Player, seat: Seat): Duty | null {
  const { since } = state.wait;
  const { questionTimeout } = state.settings;
  if (player.alwaysPass) return { kind: 'alwaysPass', seat, due: since + pauseOf(state) };
  const keepsOthersWaiting = state.kind === 'script' || people(state).length > 1;
  if (questionTimeout === null || !keepsOthersWaiting || sharesDevice(state, player)) return null;
  return { kind: 'questionTimeout', seat, due: since + questionTimeout * 1000 };
}

/** The duties owed for the seats that the table is waiting for. They follow from public facts alone. */
function waitingDuties(state: TableState, position: Position): Duty[] {
  const view = publicView(position);
  const kind = HOSTING[view.game].awaitsReply(view) ? 'reply' : 'step';
  const { turnClock } = state.settings;
  return position.waiting().flatMap((seat): Duty | Duty[] => {
    const player = at(state.players, seat);
    if (playedByBot(player)) return { kind, seat, style: player.bot ?? STAND_IN, due: botsDue(state) };
    if (sharedQuestion(view)) return questionDuty(state, player, seat) ?? [];
    if (state.wait.overdue === seat) return { kind, seat, style: 'cautious', due: botsDue(state) };
    return turnClock === null ? [] : { kind: 'turnClock', seat, due: state.wait.since + turnClock * 1000 };
  });
}

function interruptions(state: TableState, position: Position): Duty[] {
  const waiting = position.waiting();
  return state.players.flatMap((player, seat) =>
    playedByBot(player) && !waiting.includes(seat) && position.options(seat).length > 0
      ? { kind: 'interrupt', seat, style: player.bot ?? STAND_IN, due: botsDue(state) }
      : [],
  );
}

export function dutiesOf(state: TableState, position: Position | null): Duty[] {
  if (state.stage !== 'playing' || !position) return [];
  return [...interruptions(state, position), ...waitingDuties(state, position)];
}

export function countdownOf(state: TableState, position: Position | null, now: number): Countdown | null {
  if (state.stage !== 'playing' || !position) return null;
  if (state.settings.turnClock === null && !sharedQuestion(publicView(position))) return null;
  const timed = waitingDuties(state, position).filter(({ kind }) => kind === 'turnClock' || kind === 'questionTimeout');
  const [first] = timed;
  if (!first) return null;
  return {
    kind: first.kind === 'turnClock' ? 'turn' : 'question',
    seats: timed.map(({ seat }) => seat),
    totalMs: first.due - state.wait.since,
    leftMs: Math.max(0, first.due - now),
  };
}
