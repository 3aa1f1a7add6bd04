import { at, range } from '../core/lists.js';
import { bit, bitsOf } from './setter/bits.js';
import { commonKnowledge } from './setter/grades.js';
import {
  type Count,
  type Deal,
  findDeal,
  holderOf,
  isFollowable,
  narrow,
  type Places,
  placesAfter,
  verdictOf,
  without,
} from './setter/prover.js';
import type { Puzzle } from './setter/puzzle.js';
import type { Statement } from './setter/statements.js';

/** The cards pinned so far, in order. Each lies where the deal has it, or it would have been refused. */
export type Pins = readonly number[];

export function turnedUp({ opening, leads }: Puzzle, pins: Pins): Statement[] {
  return [...opening, ...pins.flatMap((card) => leads[card] ?? [])];
}

export function placesOf({ deal }: Puzzle, pins: Pins): Places {
  return placesAfter(deal, bitsOf(pins));
}

export function isSolved({ deal, hands }: Puzzle, pins: Pins): boolean {
  return (at(deal, hands.length) & ~bitsOf(pins)) === 0;
}

/** The pins bear it out, with what they leave of each hand and of the envelope, so it has no more to tell. */
export function isUsedUp(puzzle: Puzzle, pins: Pins, statement: Count): boolean {
  const places = narrow(placesOf(puzzle, pins), commonKnowledge(puzzle.packs, puzzle.hands));
  return places !== null && verdictOf(places, statement) === 'met';
}

/**
 * A deal that fits all that has been heard and has the card elsewhere; null if the pin is proved. Only the pins and the
 * statements go into the search, so the answer cannot tell a lucky guess from a wrong one.
 */
export function objectionTo(puzzle: Puzzle, pins: Pins, card: number, holder: number): Deal | null {
  const known = [...turnedUp(puzzle, pins), ...commonKnowledge(puzzle.packs, puzzle.hands)];
  return findDeal(without(placesOf(puzzle, pins), bit(card), bit(holder)), known);
}

export interface Hint {
  readonly card: number;
  /** Which statements prove it, as places in `turnedUp`. None, if counting does. */
  readonly grounds: readonly number[];
}

function* choices(items: readonly number[], count: number): Generator<number[]> {
  if (count === 0) return yield [];
  for (const [index, item] of items.entries()) {
    for (const rest of choices(items.slice(index + 1), count - 1)) yield [item, ...rest];
  }
}

/** The pin that needs the fewest statements. The setter sees to it that an unsolved case has one. */
export function hintFor(puzzle: Puzzle, pins: Pins): Hint | null {
  const [heard, places] = [turnedUp(puzzle, pins), placesOf(puzzle, pins)];
  const common = commonKnowledge(puzzle.packs, puzzle.hands);
  const follows = (card: number, statements: readonly Count[]): boolean =>
    isFollowable(places, [...statements, ...common], card, holderOf(puzzle.deal, card));
  const proved = range(puzzle.leads.length).filter((card) => !pins.includes(card) && follows(card, heard));
  const live = range(heard.length).filter((index) => !isUsedUp(puzzle, pins, at(heard, index)));
  for (let size = 0; proved.length > 0; size++) {
    for (const grounds of choices(live, size)) {
      const statements = grounds.map((index) => at(heard, index));
      const card = proved.find((each) => follows(each, statements));
      if (card !== undefined) return { card, grounds };
    }
  }
  return null;
}
