import { mapped } from '../mapped.js';
import { PACKS, type Puzzle } from '../puzzle.js';
import type { Arena } from './arena.js';
import { OWNER_BITS, OWNER_MASK } from './fields.js';
import type { Lattice, Layer } from './lattice.js';
import type { Plan } from './plan.js';

export function solutionKey(suspect: number, weapon: number, room: number): number {
  return (suspect << 16) | (weapon << 8) | room;
}

export function solutionCards(key: number): [number, number, number] {
  return [key >> 16, (key >> 8) & 255, key & 255];
}

/** The deals that have each solution, in the deck's order. */
export class SolutionCounts {
  readonly deals: Float64Array;
  private readonly suspects: number;
  private readonly weapons: number;
  private readonly rooms: number;

  constructor({ packs }: Puzzle) {
    this.suspects = packs.indexOf(1);
    this.weapons = packs.indexOf(2) - this.suspects;
    this.rooms = packs.length - packs.indexOf(2);
    this.deals = new Float64Array(this.suspects * this.weapons * this.rooms);
  }

  add(suspect: number, weapon: number, room: number, deals: number): void {
    const { suspects, weapons, rooms } = this;
    (this.deals[(suspect * weapons + weapon - suspects) * rooms + room - suspects - weapons] as number) += deals;
  }

  /** Adds a table of deals by choice, as `spreadOf` lays it out. */
  addTable(table: Float64Array, places: Int32Array, sharers: Int32Array): void {
    const firstRoom = this.suspects + this.weapons;
    for (let suspect = 0; suspect < this.suspects; suspect++) {
      for (let weapon = this.suspects; weapon < firstRoom; weapon++) {
        const pairs = (sharers[suspect] as number) * (sharers[weapon] as number);
        const row = (places[suspect] as number) + (places[weapon] as number);
        for (let room = firstRoom; pairs > 0 && room < sharers.length; room++) {
          const triples = pairs * (sharers[room] as number);
          if (triples > 0) this.add(suspect, weapon, room, (table[row + (places[room] as number)] as number) / triples);
        }
      }
    }
  }

  cardsAt(index: number): number[] {
    const { suspects, weapons, rooms } = this;
    const pair = Math.floor(index / rooms);
    return [Math.floor(pair / weapons), suspects + (pair % weapons), suspects + weapons + (index % rooms)];
  }
}

/** For each set of packs: its one pack, or -1. */
const ONLY = Int8Array.of(-1, 0, 1, -1, 2, -1, -1, -1);
const ALL = 7;

/** What may fill one pack's place in the envelope. */
interface Choices {
  /** Each card in the order dealt, and last the tail's cards, which are equally likely. A solved pack has just its card. */
  readonly cards: readonly (readonly number[])[];
  /** For each step: how many of the choices have gone by. */
  readonly gone: readonly number[];
  /** In the table of all three packs' choices. */
  readonly stride: number;
}

type Packs = readonly Choices[];

function choicesOf({ order, tail, puzzle: { packs, owners, sizes } }: Plan): Choices[] {
  const envelope = 1 << sizes.length;
  let size = 1;
  return mapped(PACKS, (pack) => {
    const known = owners.findIndex((mask, card) => mask === envelope && packs[card] === pack);
    const cards: (readonly number[])[] = known < 0 ? [] : [[known]];
    const gone = [cards.length];
    for (const card of order) {
      if (packs[card] === pack && (owners[card] as number) & envelope) cards.push([card]);
      gone.push(cards.length);
    }
    if (known < 0) cards.push(tail.candidates[pack] as number[]);
    size *= cards.length;
    return { cards, gone, stride: size / cards.length };
  });
}

/** A list of counts, one for each choice, at some of a layer's states. */
interface Lists {
  readonly offsets: Int32Array;
  readonly counts: Float64Array;
}

/** `lengths` is by the set of packs that a state's envelope lacks. */
function blankLists(lacking: Int32Array, lengths: readonly number[], arena: Arena): Lists {
  const offsets = arena.integers(lacking.length + 1);
  let size = 0;
  for (let state = 0; state < lacking.length; state++) {
    size += lengths[lacking[state] as number] as number;
    offsets[state + 1] = size;
  }
  return { offsets, counts: arena.floats(size) };
}

/** For each layer and state: the packs that the envelope lacks. A state that leads nowhere lacks none. */
function lackingOf({ plan, layers, ways, finalPacks, arena }: Lattice): Int32Array[] {
  const envelope = plan.needs.length - 1;
  const lacking = mapped(layers, ({ starts }) => arena.integers(starts.length - 1));
  lacking.push(finalPacks);
  for (let step = layers.length - 1; step >= 0; step--) {
    const { card, starts, edges } = layers[step] as Layer;
    const pack = 1 << (plan.puzzle.packs[card] as number);
    markLacking(
      starts,
      edges,
      ways[step + 1] as Float64Array,
      lacking[step + 1] as Int32Array,
      lacking[step] as Int32Array,
      envelope,
      pack,
    );
  }
  return lacking;
}

function markLacking(
  starts: Int32Array,
  edges: Int32Array,
  ways: Float64Array,
  after: Int32Array,
  before: Int32Array,
  envelope: number,
  pack: number,
): void {
  for (let state = 0; state < before.length; state++) {
    for (let edge = starts[state] as number; edge < (starts[state + 1] as number); edge++) {
      const packed = edges[edge] as number;
      if (ways[packed >> OWNER_BITS] === 0) continue;
      before[state] = (after[packed >> OWNER_BITS] as number) | ((packed & OWNER_MASK) === envelope ? pack : 0);
      break;
    }
  }
}

/** Carries back over one card the ways to finish, by the choice that fills the envelope. */
function endBack({ starts, edges }: Layer, envelope: number, ways: Float64Array, after: Lists, before: Lists): void {
  const from = after.counts;
  const to = before.counts;
  for (let state = 0; state + 1 < starts.length; state++) {
    const first = before.offsets[state] as number;
    const end = before.offsets[state + 1] as number;
    if (first === end) continue;
    for (let edge = starts[state] as number; edge < (starts[state + 1] as number); edge++) {
      const target = (edges[edge] as number) >> OWNER_BITS;
      if (((edges[edge] as number) & OWNER_MASK) === envelope) (to[first] as number) += ways[target] as number;
      else {
        const last = after.offsets[target + 1] as number;
        for (let place = after.offsets[target] as number; place < last; place++)
          (to[end - last + place] as number) += from[place] as number;
      }
    }
  }
}

/** For each layer, at the states that lack one pack: the ways to finish with each choice still to come. */
function endingsOf(
  { plan, layers, ways }: Lattice,
  packs: Packs,
  lacking: readonly Int32Array[],
  arena: Arena,
): Lists[] {
  const endings = mapped(lacking, (own, step) => {
    const toCome = mapped(packs, ({ cards, gone }) => cards.length - (gone[step] as number));
    return blankLists(own, [0, toCome[0], toCome[1], 0, toCome[2], 0, 0, 0] as number[], arena);
  });
  const { offsets, counts } = endings[layers.length] as Lists;
  const final = ways[layers.length] as Float64Array;
  for (let state = 0; state < final.length; state++) {
    if (offsets[state] !== offsets[state + 1]) counts[offsets[state] as number] = final[state] as number;
  }
  for (let step = layers.length - 1; step >= 0; step--) {
    endBack(
      layers[step] as Layer,
      plan.needs.length - 1,
      ways[step + 1] as Float64Array,
      endings[step + 1] as Lists,
      endings[step] as Lists,
    );
  }
  return endings;
}

/** At the states that lack two packs or all: the paths that lead there, by the choice made so far. */
function blankBeginnings(packs: Packs, lacking: Int32Array, step: number, arena: Arena): Lists {
  const made = mapped(packs, ({ gone }) => gone[step]);
  return blankLists(lacking, [0, 0, 0, made[2], 0, made[1], made[0], 1] as number[], arena);
}

/** One step of the forward pass. */
interface Crossing {
  readonly layer: Layer;
  readonly step: number;
  readonly pack: number;
  readonly envelope: number;
  readonly lacking: Int32Array;
  readonly before: Lists;
  readonly after: Lists;
  readonly endings: Lists;
}

/** The layer's card is the envelope's second: every beginning of `state` meets every ending of `target`. */
function meet(
  { step, pack, lacking, before, endings }: Crossing,
  packs: Packs,
  state: number,
  target: number,
  deals: Float64Array,
): void {
  const own = packs[pack] as Choices;
  const { stride } = packs[ONLY[ALL & ~(lacking[state] as number)] as number] as Choices;
  const third = packs[ONLY[(lacking[state] as number) & ~(1 << pack)] as number] as Choices;
  const first = endings.offsets[target] as number;
  const last = endings.offsets[target + 1] as number;
  if (first === last) return;
  let row = (own.gone[step] as number) * own.stride + (third.gone[step] as number) * third.stride;
  for (
    let begun = before.offsets[state] as number;
    begun < (before.offsets[state + 1] as number);
    begun++, row += stride
  ) {
    const paths = before.counts[begun] as number;
    if (paths === 0) continue;
    for (let end = first, cell = row; end < last; end++, cell += third.stride)
      (deals[cell] as number) += paths * (endings.counts[end] as number);
  }
}

function cross(crossing: Crossing, packs: Packs, deals: Float64Array): void {
  const {
    layer: { starts, edges },
    envelope,
    lacking,
    before,
    after,
  } = crossing;
  const from = before.counts;
  const to = after.counts;
  for (let state = 0; state < lacking.length; state++) {
    const first = before.offsets[state] as number;
    const last = before.offsets[state + 1] as number;
    if (first === last) continue;
    for (let edge = starts[state] as number; edge < (starts[state + 1] as number); edge++) {
      const target = (edges[edge] as number) >> OWNER_BITS;
      const taken = ((edges[edge] as number) & OWNER_MASK) === envelope;
      const offset = after.offsets[target] as number;
      const end = after.offsets[target + 1] as number;
      if (taken && lacking[state] !== ALL) meet(crossing, packs, state, target, deals);
      else if (offset === end) continue;
      else if (taken) (to[end - 1] as number) += from[first] as number;
      else
        for (let place = first; place < last; place++) (to[offset - first + place] as number) += from[place] as number;
    }
  }
}

/** The envelopes that the tail fills two or three places of. */
function finishInTail(
  packs: Packs,
  lacking: Int32Array,
  { offsets, counts }: Lists,
  ways: Float64Array,
  deals: Float64Array,
): void {
  for (let state = 0; state < lacking.length; state++) {
    if (offsets[state] === offsets[state + 1]) continue;
    const chosen = lacking[state] === ALL ? null : packs[ONLY[ALL & ~(lacking[state] as number)] as number];
    const stride = chosen?.stride ?? 0;
    let cell = deals.length - 1 - stride * ((chosen?.cards.length ?? 0) - 1);
    for (let place = offsets[state] as number; place < (offsets[state + 1] as number); place++, cell += stride) {
      (deals[cell] as number) += (counts[place] as number) * (ways[state] as number);
    }
  }
}

/**
 * The deals for each three choices. The envelope's first card is followed forwards and its last backwards, and they
 * meet where the second is dealt, so no state carries more than one pack's worth of counts.
 */
function dealsByChoices(lattice: Lattice, packs: Packs): Float64Array {
  const { plan, layers, ways, total, arena } = lattice;
  const deals = new Float64Array(packs.reduce((size, { cards }) => size * cards.length, 1));
  const lacking = lackingOf(lattice);
  const open = (lacking[0] as Int32Array)[0] as number;
  if (open === 0) return deals.fill(total);
  const endings = endingsOf(lattice, packs, lacking, arena);
  if (ONLY[open] !== -1) return (endings[0] as Lists).counts;
  let before = blankBeginnings(packs, lacking[0] as Int32Array, 0, arena);
  before.counts[0] = 1;
  layers.forEach((layer, step) => {
    const after = blankBeginnings(packs, lacking[step + 1] as Int32Array, step + 1, arena);
    const [pack, envelope] = [plan.puzzle.packs[layer.card] as number, plan.needs.length - 1];
    cross(
      {
        layer,
        step,
        pack,
        envelope,
        lacking: lacking[step] as Int32Array,
        before,
        after,
        endings: endings[step + 1] as Lists,
      },
      packs,
      deals,
    );
    before = after;
  });
  finishInTail(packs, lacking[layers.length] as Int32Array, before, ways[layers.length] as Float64Array, deals);
  return deals;
}

/** For each card: the place of its choice in the table, and how many cards share that choice; none if it has no choice. */
function spreadOf(packs: Packs, size: number, arena: Arena): { places: Int32Array; sharers: Int32Array } {
  const places = arena.integers(size);
  const sharers = arena.integers(size);
  for (const { cards, stride } of packs) {
    cards.forEach((alike, choice) => {
      for (const card of alike) {
        places[card] = choice * stride;
        sharers[card] = alike.length;
      }
    });
  }
  return { places, sharers };
}

/** Adds the number of an unweighted lattice's deals that have each solution. */
export function addSolutions(lattice: Lattice, counts: SolutionCounts): void {
  const packs = choicesOf(lattice.plan);
  const { places, sharers } = spreadOf(packs, lattice.plan.puzzle.packs.length, lattice.arena);
  counts.addTable(dealsByChoices(lattice, packs), places, sharers);
}
