import type { Decision, Level } from '../bots/bot.js';
import type { Seat } from '../core/game.js';
import { at } from '../core/lists.js';
import { seededRandom } from '../core/random.js';
import { accept, type Outcome, orThrow, refuse } from '../core/refusal.js';
import type { Setup } from '../engine/setup.js';
import { cautiousMove, createBot } from '../games/registries/bots.js';
import type { Option, SeatMove } from '../games/registries/types.js';
import { type Position, playChance, startPosition } from '../record/position.js';
import { eventsFor } from '../record/snapshot.js';
import { type Match, seatingOf, setupOf } from './match.js';

/** A game that outlasts this is given up, and has no winner. */
export const MAX_ROUNDS = 200;

/** A `BotSeat` that can be sent to another thread: the seeds of its random stream stand for the stream. */
export interface Chair {
  readonly setup: Setup;
  readonly seat: Seat;
  readonly seeds: readonly number[];
}

/** A bot at a game. A refusal says how it failed, in words that follow its name. */
export type Player = (decision: Decision) => Outcome<SeatMove | null> | Promise<Outcome<SeatMove | null>>;

/** An entry of a match, which sits down anew for each game. */
export type Contestant = (chair: Chair) => Player;

export interface Forfeit {
  /** Counted from 0, like `entry`. */
  readonly game: number;
  readonly entry: number;
  /** The move that it failed to make, counted from 1. */
  readonly move: number;
  readonly reason: string;
}

export interface PlayedGame {
  /** The entry in each seat. */
  readonly seating: readonly number[];
  /** From the start to the end. */
  readonly positions: readonly Position[];
  readonly rounds: number;
  readonly forfeits: readonly Forfeit[];
}

export function builtInContestant(level: Level): Contestant {
  return ({ setup, seat, seeds }) => {
    const bot = createBot(level, { setup, seat, random: seededRandom(...seeds) });
    return (decision) => accept(bot.choose(decision));
  };
}

interface Sitter {
  readonly chair: Chair;
  /** Null once it has forfeited. */
  player: Player | null;
  /** How many positions' events it has been told. */
  told: number;
}

function decisionFor(positions: readonly Position[], seat: Seat, options: readonly Option[], told: number): Decision {
  const position = at(positions, positions.length - 1);
  const events = positions.slice(told).flatMap((past) => eventsFor(past, seat));
  return { view: position.view(seat), options, waiting: position.waiting(), events };
}

/** The position after a bot's answer, or null if it rightly let the moment pass. */
function judge(position: Position, seat: Seat, move: SeatMove | null): Outcome<Position | null> {
  if (move === null) {
    return position.waiting().includes(seat) ? refuse('illegal', 'gave no move when it had to move.') : accept(null);
  }
  const next = move.by === seat ? position.play(move) : refuse('illegal', `Its own seat is ${seat}.`);
  return next.ok
    ? next
    : refuse('illegal', `played ${JSON.stringify(move)}, which is illegal. ${next.refusal.message}`);
}

/** A seat that has forfeited still shows its cards and moves its piece, but neither accuses nor attacks, so cannot win. */
function standIn(positions: readonly Position[], { setup, seat, seeds }: Chair): Position | null {
  const position = at(positions, positions.length - 1);
  if (!position.waiting().includes(seat)) return null;
  const random = seededRandom(...seeds, position.seen);
  const move = cautiousMove({ setup, seat, random }, decisionFor(positions, seat, position.options(seat), 0));
  return orThrow(position.play(move));
}

/** The built-in bots cut in only when a card has changed hands, so they are not asked after a mere throw or walk. */
function mayCutIn({ setup, move }: Position, seat: Seat): boolean {
  return (
    at(setup.seats, seat).bot === undefined || (move?.type !== 'dice' && move?.type !== 'move' && move?.type !== 'end')
  );
}

/** Those who may cut in with a Power get their chance before those whom the game waits for. */
async function nextPosition(
  positions: readonly Position[],
  sitters: readonly Sitter[],
  forfeit: (seat: Seat, reason: string) => void,
): Promise<Position> {
  const position = at(positions, positions.length - 1);
  const waiting = position.waiting();
  const unasked = [...sitters.keys()].filter((seat) => !waiting.includes(seat) && mayCutIn(position, seat));
  for (const seat of [...unasked, ...waiting]) {
    const sitter = at(sitters, seat);
    const options = position.options(seat);
    if (options.length === 0) continue;
    if (sitter.player) {
      const answer = await sitter.player(decisionFor(positions, seat, options, sitter.told));
      sitter.told = positions.length;
      const next = answer.ok ? judge(position, seat, answer.value) : answer;
      if (next.ok && next.value) return next.value;
      if (next.ok) continue;
      sitter.player = null;
      forfeit(seat, next.refusal.message);
    }
    const next = standIn(positions, sitter.chair);
    if (next) return next;
  }
  throw new Error(`Nobody can make move ${position.seen + 1}.`);
}

function roundBegun({ told }: Position): number {
  return told.reduce((round, { event }) => (event.type === 'turn' ? event.round : round), 0);
}

/** Plays one game of a match, given a contestant for each entry. Dice and bots draw on separate random streams. */
export async function playGame(match: Match, game: number, contestants: readonly Contestant[]): Promise<PlayedGame> {
  const setup = setupOf(match, game);
  const seating = seatingOf(match, game);
  const sitters = seating.map((entry, seat): Sitter => {
    const chair = { setup, seat, seeds: [match.seed, game, seat] };
    return { chair, player: at(contestants, entry)(chair), told: 0 };
  });
  const dice = seededRandom(match.seed, game);
  const forfeits: Forfeit[] = [];
  const positions = [startPosition(setup)];
  const forfeit = (seat: Seat, reason: string): void => {
    forfeits.push({ game, entry: at(seating, seat), move: positions.length, reason });
  };
  let rounds = 1;
  for (let last = at(positions, 0); !last.result && rounds <= MAX_ROUNDS; last = at(positions, positions.length - 1)) {
    const byChance = playChance(last, dice);
    const fresh = byChance.length > 0 ? byChance : [await nextPosition(positions, sitters, forfeit)];
    positions.push(...fresh);
    rounds = Math.max(rounds, ...fresh.map(roundBegun));
  }
  return { seating, positions, rounds: Math.min(rounds, MAX_ROUNDS), forfeits };
}
