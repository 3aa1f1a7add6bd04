import { at } from '../../../../core/lists.js';
import { orThrow } from '../../../../core/refusal.js';
import type { Message } from '../../../../i18n/message.js';
import type { Position } from '../../../../record/position.js';
import { certainties } from '../../../../solver/certainties.js';
import { explain } from '../../../../solver/explain.js';
import type { Notes } from '../../../../solver/notes.js';
import { solve } from '../../../../solver/solve.js';
import { type Moment, momentsOf, SeatHistory } from './history.js';

/** A chart has no room for more, and each costs a count of all the deals for every seat. */
const MOST_POINTS = 160;

export interface Breakthrough extends Moment {
  /** For each card of the solution, why it had to be there, from what the seat knew. */
  readonly reasons: readonly { readonly card: string; readonly steps: readonly Message[] }[];
}

export interface Runner {
  /** At each of the race's moments until the seat was out: the chance that its best guess was right. */
  readonly chances: readonly number[];
  /** The same at its very last moment in play, which the chart of a long game may pass over. */
  readonly lastChance: number;
  /** When logic first gave it the solution, if ever. */
  readonly breakthrough: Breakthrough | null;
}

export interface Race {
  readonly moments: readonly Moment[];
  /** For each seat. */
  readonly runners: readonly Runner[];
  /** False if a very large deck made some chances estimates. */
  readonly exact: boolean;
}

export function bestGuess(notes: Notes): { readonly chance: number; readonly exact: boolean } {
  const { likeliest, exact } = orThrow(solve(notes, { likeliest: 1 }));
  return { chance: likeliest[0]?.chance ?? 0, exact };
}

/** Knowledge only grows, so the first moment of certainty can be found by halving. */
function breakthroughOf(history: SeatHistory, playing: readonly Moment[]): Breakthrough | null {
  const solutionAt = (index: number): readonly string[] | null =>
    orThrow(certainties(history.notesAfter(at(playing, index).seen))).solution;
  const solution = solutionAt(playing.length - 1);
  if (!solution) return null;
  let [low, high] = [0, playing.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (solutionAt(middle)) high = middle;
    else low = middle + 1;
  }
  const moment = at(playing, low);
  const notes = history.notesAfter(moment.seen);
  return {
    ...moment,
    reasons: solution.map((card) => ({ card, steps: explain(notes, card, 'envelope')?.proof ?? [] })),
  };
}

/** How close each player of a game of Clou was to the solution, turn by turn. It needs at least the deal. */
export function raceOf(positions: readonly Position[]): Race {
  const all = momentsOf(positions);
  const stride = Math.ceil(all.length / MOST_POINTS);
  const moments = all.filter((_, index) => index % stride === 0 || index === all.length - 1);
  let exact = true;
  const runners = at(positions, 0).setup.seats.map((_, seat): Runner => {
    const history = new SeatHistory(positions, seat);
    const guesses = moments
      .filter(({ seen }) => seen < history.outAt)
      .map(({ seen }) => bestGuess(history.notesAfter(seen)));
    exact &&= guesses.every((guess) => guess.exact);
    const playing = all.filter(({ seen }) => seen < history.outAt);
    return {
      chances: guesses.map((guess) => guess.chance),
      lastChance: bestGuess(history.notesAfter(at(playing, playing.length - 1).seen)).chance,
      breakthrough: breakthroughOf(history, playing),
    };
  });
  return { moments, runners, exact };
}
