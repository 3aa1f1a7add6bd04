import { PACKS } from '../puzzle.js';
import { OWNER_BITS, OWNER_MASK } from './fields.js';
import type { Lattice, Layer } from './lattice.js';
import type { Plan } from './plan.js';

/** Deals for each solution, by `solutionKey`. */
export type SolutionCounts = Map<number, number>;

export function solutionKey(suspect: number, weapon: number, room: number): number {
  return (suspect << 16) | (weapon << 8) | room;
}

export function solutionCards(key: number): [number, number, number] {
  return [key >> 16, (key >> 8) & 255, key & 255];
}

/** Numbers the envelope's partial contents: a digit for each pack, which is 0 until one of its cards is dealt there. */
interface Contents {
  readonly candidates: readonly (readonly number[])[];
  readonly strides: readonly number[];
  /** For each set of packs filled: the numbers of the contents that fill just those. */
  readonly byPacks: readonly (readonly number[])[];
  /** For each number: its place in its list. */
  readonly places: readonly number[];
  /** The packs that are not yet solved. */
  readonly full: number;
}

function digitsOf({ candidates, strides }: Pick<Contents, 'candidates' | 'strides'>, number: number): number[] {
  return PACKS.map((pack) => Math.floor(number / (strides[pack] as number)) % ((candidates[pack]?.length ?? 0) + 1));
}

function contentsOf({ order, puzzle: { packs, owners, sizes } }: Plan): Contents {
  const envelope = 1 << sizes.length;
  const candidates = PACKS.map((pack) =>
    order.filter((card) => packs[card] === pack && (owners[card] as number) & envelope),
  );
  const strides = [1];
  for (const cards of candidates) strides.push((strides.at(-1) as number) * (cards.length + 1));
  const byPacks = Array.from({ length: 8 }, (): number[] => []);
  const places = Array.from({ length: strides[3] as number }, (_, number) => {
    const filled = digitsOf({ candidates, strides }, number).reduce(
      (mask, digit, pack) => mask | (Math.sign(digit) << pack),
      0,
    );
    return (byPacks[filled] as number[]).push(number) - 1;
  });
  const full = owners.reduce(
    (open, mask, card) => (mask === envelope ? open & ~(1 << (packs[card] as number)) : open),
    7,
  );
  return { candidates, strides, byPacks, places, full };
}

/** For the states of one layer whose envelope is not yet full: the paths that reach each, by what it holds. */
interface Reach {
  /** The packs filled, or -1 for a state that is full or leads nowhere. */
  readonly filled: Int8Array;
  readonly offsets: Int32Array;
  readonly paths: Float64Array;
}

function nextReach(plan: Plan, contents: Contents, layer: Layer, reach: Reach, ways: Float64Array): Reach {
  const pack = 1 << (plan.puzzle.packs[layer.card] as number);
  const filled = new Int8Array(ways.length).fill(-1);
  const offsets = new Int32Array(ways.length);
  let size = 0;
  reach.filled.forEach((before, state) => {
    if (before < 0) return;
    for (let edge = layer.starts[state] as number; edge < (layer.starts[state + 1] as number); edge++) {
      const target = (layer.edges[edge] as number) >> OWNER_BITS;
      const after = ((layer.edges[edge] as number) & OWNER_MASK) === plan.puzzle.sizes.length ? before | pack : before;
      if (after === contents.full || ways[target] === 0 || filled[target] === after) continue;
      filled[target] = after;
      offsets[target] = size;
      size += (contents.byPacks[after] as number[]).length;
    }
  });
  return { filled, offsets, paths: new Float64Array(size) };
}

/** Carries the paths over one card. Those that fill the envelope are finished at once, into `deals`. */
function advance(
  plan: Plan,
  contents: Contents,
  layer: Layer,
  reach: Reach,
  ways: Float64Array,
  deals: Float64Array,
): Reach {
  const next = nextReach(plan, contents, layer, reach, ways);
  const pack = plan.puzzle.packs[layer.card] as number;
  const digit = ((contents.candidates[pack] as number[]).indexOf(layer.card) + 1) * (contents.strides[pack] as number);
  const [from, to] = [reach.paths, next.paths];
  for (let state = 0; state < reach.filled.length; state++) {
    if ((reach.filled[state] as number) < 0) continue;
    const numbers = contents.byPacks[reach.filled[state] as number] as number[];
    const source = reach.offsets[state] as number;
    for (let edge = layer.starts[state] as number; edge < (layer.starts[state + 1] as number); edge++) {
      const target = (layer.edges[edge] as number) >> OWNER_BITS;
      const finishes = ways[target] as number;
      if (finishes === 0) continue;
      const offset = next.offsets[target] as number;
      if (((layer.edges[edge] as number) & OWNER_MASK) !== plan.puzzle.sizes.length) {
        for (let place = 0; place < numbers.length; place++)
          (to[offset + place] as number) += from[source + place] as number;
        continue;
      }
      for (let place = 0; place < numbers.length; place++) {
        const number = (numbers[place] as number) + digit;
        const paths = from[source + place] as number;
        if ((next.filled[target] as number) < 0) (deals[number] as number) += paths * finishes;
        else (to[offset + (contents.places[number] as number)] as number) += paths;
      }
    }
  }
  return next;
}

/** The cards that a digit stands for. A 0 is the pack's known card, or else any of the tail's, all equally likely. */
function cardsOfDigit({ puzzle, tail }: Plan, contents: Contents, pack: number, digit: number): readonly number[] {
  if (digit > 0) return [contents.candidates[pack]?.[digit - 1] as number];
  const known = puzzle.owners.findIndex(
    (mask, card) => mask === 1 << puzzle.sizes.length && puzzle.packs[card] === pack,
  );
  return known < 0 ? (tail.candidates[pack] as number[]) : [known];
}

/** Adds the number of an unweighted lattice's deals that have each solution. */
export function addSolutions({ plan, layers, ways }: Lattice, counts: SolutionCounts): void {
  const contents = contentsOf(plan);
  const deals = new Float64Array(contents.places.length);
  let reach: Reach = { filled: Int8Array.of(0), offsets: Int32Array.of(0), paths: Float64Array.of(1) };
  const open = contents.full === 0 ? [] : layers;
  for (const [step, layer] of open.entries()) {
    reach = advance(plan, contents, layer, reach, ways[step + 1] as Float64Array, deals);
  }
  (ways[open.length] as Float64Array).forEach((finishes, state) => {
    contents.byPacks[reach.filled[state] as number]?.forEach((number, place) => {
      (deals[number] as number) += (reach.paths[(reach.offsets[state] as number) + place] as number) * finishes;
    });
  });
  deals.forEach((count, number) => {
    if (count === 0) return;
    const [suspects = [], weapons = [], rooms = []] = digitsOf(contents, number).map((digit, pack) =>
      cardsOfDigit(plan, contents, pack, digit),
    );
    const keys = suspects.flatMap((suspect) =>
      weapons.flatMap((weapon) => rooms.map((room) => solutionKey(suspect, weapon, room))),
    );
    for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + count / keys.length);
  });
}
