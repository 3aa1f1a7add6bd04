import type { Told } from '../core/events.js';
import type { Arrangement, Game, Result, Seat, Viewer } from '../core/game.js';
import type { Random } from '../core/random.js';
import { accept, type Outcome, orThrow, refuse } from '../core/refusal.js';
import type { Setup } from '../engine/setup.js';
import { createClou, isClouMove } from '../games/clou/rules/game.js';
import { createCthluedo, isCthluedoMove } from '../games/cthluedo/rules/game.js';
import type { GameEvent, Move, Option, Secrets, View } from '../games/registries/types.js';

/** One moment of either game. It never changes: playing a move gives another position. */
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

interface Table<State, OwnMove extends Move> {
  readonly setup: Setup;
  readonly game: Game<State, OwnMove, Option, View, GameEvent, Secrets>;
  readonly owns: (move: Move) => move is OwnMove;
}

class GamePosition<State, OwnMove extends Move> implements Position {
  readonly setup: Setup;
  readonly result: Result | null;

  constructor(
    private readonly table: Table<State, OwnMove>,
    private readonly state: State = table.game.start,
    readonly seen: number = 0,
    readonly move: Move | null = null,
    readonly told: readonly Told<GameEvent>[] = [],
  ) {
    this.setup = table.setup;
    this.result = table.game.result(state);
  }

  options(seat: Seat): Option[] {
    return this.table.game.options(this.state, seat);
  }

  waiting(): Seat[] {
    return this.table.game.waiting(this.state);
  }

  view(viewer: Viewer): View {
    return this.table.game.view(this.state, viewer);
  }

  secrets(): Secrets | null {
    return this.table.game.secrets(this.state);
  }

  chance(random: Random, arrangement?: Arrangement): Move | null {
    return this.table.game.chance(this.state, random, arrangement);
  }

  play(move: Move): Outcome<Position> {
    const { game, owns } = this.table;
    if (this.result) return refuse('illegal', 'The game is over, so no move can be made.');
    if (move.by !== 'chance' && !this.setup.seats[move.by]) return refuse('illegal', 'The table has no such seat.');
    if (!owns(move)) return refuse('illegal', `That kind of "${move.type}" move belongs to the other game.`);
    const step = game.apply(this.state, move);
    if (!step.ok) return step;
    return accept(new GamePosition(this.table, step.value.state, this.seen + 1, move, step.value.events));
  }
}

export function startPosition(setup: Setup): Position {
  return setup.edition.game === 'clou'
    ? new GamePosition({ setup, game: createClou(setup), owns: isClouMove })
    : new GamePosition({ setup, game: createCthluedo(setup), owns: isCthluedoMove });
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
