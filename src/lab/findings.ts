import type { Board } from '../board/board.js';
import { at } from '../core/lists.js';
import type { GameSummary } from './summary.js';

/** How the seats that drew one lot fared. */
export interface LotResult {
  readonly name: string;
  readonly seats: number;
  readonly wins: number;
}

/** What a match showed. */
export interface Findings {
  readonly games: number;
  /** For each entry. */
  readonly wins: readonly number[];
  readonly noWinner: number;
  readonly medianRounds: number;
  /** The number of games that lasted 1 round, 2 rounds, and so on. */
  readonly lengths: readonly number[];
  readonly endings: Readonly<Partial<Record<string, number>>>;
  readonly winsBy: Readonly<Partial<Record<string, readonly LotResult[]>>>;
  /** For each cell of the board, how often it was stepped on. */
  readonly steps: readonly number[];
  /** For each room, how often it was entered by dice or passage. */
  readonly entries: readonly number[];
  readonly kills: number;
  /** For each entry. */
  readonly forfeits: readonly number[];
}

function raise(counts: number[], index: number): void {
  while (counts.length <= index) counts.push(0);
  counts[index] = at(counts, index) + 1;
}

/** Of an even number of games, the mean of the middle two. */
function medianOf(lengths: readonly number[], games: number): number {
  const lengthOf = (rank: number): number => {
    let shorter = 0;
    return (
      1 +
      lengths.findIndex((count) => {
        shorter += count;
        return shorter > rank;
      })
    );
  };
  return (lengthOf(Math.floor((games - 1) / 2)) + lengthOf(Math.floor(games / 2))) / 2;
}

function inOrder<Key extends string, Value>(map: ReadonlyMap<Key, Value>): [Key, Value][] {
  const collator = new Intl.Collator('en', { numeric: true });
  return [...map].sort(([one], [other]) => collator.compare(one, other) || (one < other ? -1 : 1));
}

/** Adds games up as they come. The order in which they come makes no difference, and memory does not grow with them. */
export class Tally {
  games = 0;
  private kills = 0;
  private readonly wins: number[];
  private readonly forfeits: number[];
  private readonly steps: number[];
  private readonly entries: number[];
  private readonly lengths: number[] = [];
  private readonly endings = new Map<string, number>();
  private readonly lots = new Map<string, Map<string, LotResult>>();

  constructor(board: Board, entries: number) {
    this.wins = new Array(entries).fill(0);
    this.forfeits = new Array(entries).fill(0);
    this.steps = board.terrain.map(() => 0);
    this.entries = board.rooms.map(() => 0);
  }

  add(game: GameSummary): void {
    this.games++;
    this.kills += game.kills;
    if (game.winner !== null) raise(this.wins, game.winner);
    raise(this.lengths, game.rounds - 1);
    for (const cell of game.steps) raise(this.steps, cell);
    for (const room of game.entries) raise(this.entries, room);
    for (const { entry } of game.forfeits) raise(this.forfeits, entry);
    this.endings.set(game.ending, (this.endings.get(game.ending) ?? 0) + 1);
    game.lots.forEach((lots, entry) => {
      for (const [lot, name] of Object.entries(lots)) this.addLot(lot, name, entry === game.winner);
    });
  }

  private addLot(lot: string, name: string, won: boolean): void {
    const results = this.lots.get(lot) ?? new Map<string, LotResult>();
    const { seats, wins } = results.get(name) ?? { seats: 0, wins: 0 };
    this.lots.set(lot, results.set(name, { name, seats: seats + 1, wins: wins + Number(won) }));
  }

  findings(): Findings {
    const { games, wins, lengths, steps, entries, kills, forfeits } = this;
    const winsBy = inOrder(this.lots).map(([lot, results]) => [lot, inOrder(results).map(([, result]) => result)]);
    return {
      games,
      wins,
      noWinner: wins.reduce((left, won) => left - won, games),
      medianRounds: medianOf(lengths, games),
      forfeits,
      endings: Object.fromEntries(inOrder(this.endings)),
      kills,
      lengths,
      winsBy: Object.fromEntries(winsBy),
      entries,
      steps,
    };
  }
}
