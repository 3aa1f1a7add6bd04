import type { Seat } from '../../core/game.js';
import { at } from '../../core/lists.js';
import { HOSTING } from '../../games/registries/hosting.js';
import type { View } from '../../games/registries/types.js';
import { warningMs } from '../../protocol/slow.js';
import type { Countdown } from '../../protocol/table.js';
import type { Position } from '../../record/position.js';
import type { BotStyle } from '../services.js';
import {
  isAlone,
  isPresent,
  isSkipping,
  type Player,
  people,
  playedByBot,
  type Sealed,
  STAND_IN,
  sharesDevice,
  type TableState,
} from '../table/state.js';
import { sharedQuestion } from './questions.js';

/** Something that the table must do for a seat at a given time, unless a move comes first. */
export type Duty = {
  readonly seat: Seat;
  readonly due: number;
} /** A bot takes a `step` of its turn, gives a `reply`, or may `interrupt` with a Power. */ & (
  | { readonly kind: 'step' | 'reply' | 'interrupt'; readonly style: BotStyle }
  | { readonly kind: 'sealed'; readonly answer: Sealed }
  | { readonly kind: 'alwaysPass' | 'questionTimeout' | 'turnClock' | 'hurry' }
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
  if (isSkipping(state) || state.wait.skipsAhead) return 0;
  // One person has no table talk to wait for, and a round should take about as long with any number of bots.
  const briskness = isAlone(state) ? Math.min(0.6, Math.max(0.22, 1.05 / (state.players.length - 1))) : 1;
  return Math.round(state.wait.pause * state.settings.pace * briskness);
}

function botsDue(state: TableState, view: View): number {
  const due = state.wait.since + pauseOf(state);
  if (HOSTING[view.game].barsInterruptions?.(view)) return due;
  const holds = state.players.map((player) =>
    player.hold?.open && player.control === 'self' && (state.settings.slow || isPresent(state, player))
      ? player.hold.until
      : 0,
  );
  return Math.max(due, ...holds);
}

function questionDuty(state: TableState, player: Player, seat: Seat): Duty | null {
  const { since } = state.wait;
  const { questionTimeout, turnClock, slow } = state.settings;
  if (player.alwaysPass && !slow) return { kind: 'alwaysPass', seat, due: since + pauseOf(state) };
  const keepsOthersWaiting = state.kind === 'script' || (!slow && people(state).length > 1);
  // A shared device has to change hands, so it gets the time of a whole decision.
  const seconds = (keepsOthersWaiting && !sharesDevice(state, player) ? questionTimeout : null) ?? turnClock;
  return seconds === null ? null : { kind: 'questionTimeout', seat, due: since + seconds * 1000 };
}

function clockDuty(state: TableState, seat: Seat): Duty | null {
  const { turnClock } = state.settings;
  return turnClock === null ? null : { kind: 'turnClock', seat, due: state.wait.since + turnClock * 1000 };
}

/** The duties owed for the seats that the table is waiting for. They follow from public facts alone. */
function waitingDuties(state: TableState, position: Position): Duty[] {
  const view = publicView(position);
  const kind = HOSTING[view.game].awaitsReply(view) ? 'reply' : 'step';
  const { hurried, overdue } = state.wait;
  return position.waiting().flatMap((seat): Duty | Duty[] => {
    const player = at(state.players, seat);
    if (playedByBot(player)) return { kind, seat, style: player.bot ?? STAND_IN, due: botsDue(state, view) };
    const isQuestion = sharedQuestion(view) !== null;
    if (!isQuestion && overdue === seat) return { kind, seat, style: 'cautious', due: botsDue(state, view) };
    const timed = isQuestion ? questionDuty(state, player, seat) : clockDuty(state, seat);
    const due = hurried === undefined ? Number.POSITIVE_INFINITY : hurried + warningMs(state.settings);
    return due < (timed?.due ?? Number.POSITIVE_INFINITY) ? { kind: 'hurry', seat, due } : (timed ?? []);
  });
}

function interruptions(state: TableState, position: Position): Duty[] {
  const waiting = position.waiting();
  return state.players.flatMap((player, seat) =>
    playedByBot(player) && !waiting.includes(seat) && position.options(seat).length > 0
      ? { kind: 'interrupt', seat, style: player.bot ?? STAND_IN, due: botsDue(state, publicView(position)) }
      : [],
  );
}

/** A sealed answer takes the place of its seat's clock, and is played no later than that would run out. */
function withSealed(state: TableState, duties: Duty[]): Duty[] {
  const answers = (state.sealed ?? []).flatMap((answer): Duty | Duty[] => {
    const seat = answer.move.by;
    if (playedByBot(at(state.players, seat))) return [];
    const clock = duties.find((duty) => duty.seat === seat)?.due ?? Number.POSITIVE_INFINITY;
    return { kind: 'sealed', seat, answer, due: state.settings.slow ? Math.min(answer.due, clock) : state.wait.since };
  });
  if (answers.length === 0) return duties;
  // By seat, since the order in which they were given is a secret too.
  const others = duties.filter(({ seat }) => !answers.some((answer) => answer.seat === seat));
  return [...others, ...answers].sort((a, b) => a.seat - b.seat);
}

export function dutiesOf(state: TableState, position: Position | null): Duty[] {
  if (state.stage !== 'playing' || !position) return [];
  return [...interruptions(state, position), ...withSealed(state, waitingDuties(state, position))];
}

const COUNTDOWNS: Partial<Record<Duty['kind'], Countdown['kind']>> = {
  turnClock: 'turn',
  questionTimeout: 'question',
  hurry: 'hurry',
};

/** The deadline that comes first. */
export function countdownOf(state: TableState, position: Position | null, now: number): Countdown | null {
  if (state.stage !== 'playing' || !position) return null;
  const { hurried } = state.wait;
  if (state.settings.turnClock === null && hurried === undefined && !sharedQuestion(publicView(position))) return null;
  const timed = waitingDuties(state, position).filter(({ kind }) => kind in COUNTDOWNS);
  const [first] = timed.sort((a, b) => a.due - b.due);
  const kind = first && COUNTDOWNS[first.kind];
  if (!kind) return null;
  return {
    kind,
    seats: timed.filter(({ due }) => due === first.due).map(({ seat }) => seat),
    totalMs: kind === 'hurry' ? warningMs(state.settings) : first.due - state.wait.since,
    leftMs: Math.max(0, first.due - now),
  };
}
