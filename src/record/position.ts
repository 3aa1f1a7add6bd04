import type { Told } from '../core/events.js';
import type { Arrangement, Result, Seat, Viewer } from '../core/game.js';
import type { Random } from '../core/random.js';
import { accept, type Outcome, orThrow, type Refused, refuse } from '../core/refusal.js';
import type { Edition } from '../edition/edition.js';
import type { Rules, Setup } from '../engine/setup.js';
import { type AnyGame, RULES } from '../games/registries/rules.js';
import type { GameEvent, Move, Option, Secrets, View } from '../games/registries/types.js';
import { playWords } from './words.js';

/** One moment of any game. It never changes: playing a move gives another position. */
export interface Position {
  readonly setup: Setup;
  /** The number of moves so far. */
  readonly seen: number;
  readonly result: Result | null;
  /** The move that led here; null at the start. */
  readonly move: Move | null;
  /** That move's events, secrets included. Only `eventsFor` may pass them on. */
  readonly told: readonly Told<GameEvent>[];
  options(seat: Seat): Option[];
  waiting(): Seat[];
  view(viewer: Viewer): View;
  /** Every hidden card, for reviewing a record. Null before the deal. */
  secrets(): Secrets | null;
  chance(random: Random, arrangement?: Arrangement): Move | null;
  play(move: Move): Outcome<Position>;
}

class GamePosition implements Position {
  readonly result: Result | null;

  constructor(
    readonly setup: Setup,
    private readonly game: AnyGame,
    private readonly state: unknown = game.start,
    readonly seen: number = 0,
    readonly move: Move | null = null,
    readonly told: readonly Told<GameEvent>[] = [],
  ) {
    this.result = game.result(state);
  }

  options(seat: Seat): Option[] {
    return this.game.options(this.state, seat);
  }

  waiting(): Seat[] {
    return this.game.waiting(this.state);
  }

  view(viewer: Viewer): View {
    return this.game.view(this.state, viewer);
  }

  secrets(): Secrets | null {
    return this.game.secrets(this.state);
  }

  chance(random: Random, arrangement?: Arrangement): Move | null {
    return this.game.chance(this.state, random, arrangement);
  }

  play(move: Move): Outcome<Position> {
    const { setup, game } = this;
    if (this.result) return refuse('illegal', playWords.over());
    if (move.by !== 'chance' && !setup.seats[move.by]) return refuse('illegal', playWords.noSuchSeat());
    if (!RULES[setup.edition.game].owns(move)) return refuse('illegal', playWords.otherGame({ type: move.type }));
    const step = game.apply(this.state, move);
    if (!step.ok) return step;
    return accept(new GamePosition(setup, game, step.value.state, this.seen + 1, move, step.value.events));
  }
}

/** Why so many cannot play an edition by well-formed house rules; null if they can. */
export function refuseRules(edition: Edition, rules: Rules, players: number): Refused | null {
  return RULES[edition.game].refuseRules?.(edition, rules, players) ?? null;
}

export function startPosition(setup: Setup): Position {
  return new GamePosition(setup, RULES[setup.edition.game].create(setup));
}

/** The positions after each move that chance now has to make; none if it is a seat's move. */
export function playChance(position: Position, random: Random, arrangement?: Arrangement): Position[] {
  const after: Position[] = [];
  for (let current = position; ; ) {
    const move = current.chance(random, arrangement);
    if (!move) return after;
    current = orThrow(current.play(move));
    after.push(current);
  }
}

export function allOptions(position: Position): Option[] {
  return position.setup.seats.flatMap((_, seat) => position.options(seat));
}
