import type { Budget } from '../budget.js';
import { buildHandMachine, type HandMachine } from './hand-machine.js';
import { KeyTable } from './key-table.js';
import type { Plan } from './plan.js';
import { tailWays } from './tail.js';

/** The states before one card is dealt, and the edges that deal it. */
export interface Layer {
  readonly card: number;
  /** State `s` has the edges from `starts[s]` up to `starts[s + 1]`. */
  readonly starts: Int32Array;
  /** The next layer's state, shifted by `OWNER_BITS`, and the card's owner. */
  readonly edges: Int32Array;
  /** For each owner. */
  readonly weights: Float64Array;
}

/** Every deal that fits is one path through the layers, and then a way to deal the tail. */
export interface Lattice {
  readonly plan: Plan;
  readonly layers: readonly Layer[];
  /** For each layer and for the final states: the weight of all the ways to finish from each state. */
  readonly ways: readonly Float64Array[];
  /** Fills in how many of the tail's cards each hand needs, and gives the packs that the envelope needs as a mask. */
  readonly finalNeeds: (state: number, needs: number[]) => number;
  readonly total: number;
}

export const OWNER_BITS = 4;
export const OWNER_MASK = 15;

/** About 12 bytes each, with their states. A larger count is split into parts. */
const MAX_EDGES = 12_000_000;

/** Where an owner's automaton keeps its state in the two words of a joint state. */
interface Field {
  readonly owner: number;
  readonly machine: HandMachine;
  readonly word: number;
  readonly shift: number;
  readonly mask: number;
}

function layOut(plan: Plan, budget: Budget): Field[] | null {
  const fields: Field[] = [];
  const used = [0, 0];
  for (let owner = 0; owner < plan.needs.length; owner++) {
    if (plan.needs[owner] === 0) continue;
    const machine = buildHandMachine(plan, owner, budget);
    if (!machine) return null;
    const bits = 32 - Math.clz32(Math.max(1, machine.width - 1));
    const word = used.findIndex((taken) => taken + bits <= 31);
    if (word < 0) return null;
    fields.push({ owner, machine, word, shift: used[word] as number, mask: (1 << bits) - 1 });
    (used[word] as number) += bits;
  }
  return fields;
}

function stateOf({ word, shift, mask }: Field, keys: Int32Array, state: number): number {
  return ((keys[2 * state + word] as number) >> shift) & mask;
}

/** Hands out typed arrays from shared blocks, because allocating many small ones costs more than filling them. */
class Arena {
  private block = new ArrayBuffer(0);
  private used = 0;

  private claim(bytes: number): number {
    if (this.used + bytes > this.block.byteLength) {
      this.block = new ArrayBuffer(Math.max(bytes, 1 << 15));
      this.used = 0;
    }
    const offset = this.used;
    this.used += (bytes + 7) & ~7;
    return offset;
  }

  integers(length: number): Int32Array {
    const offset = this.claim(4 * length);
    return new Int32Array(this.block, offset, length);
  }

  floats(length: number): Float64Array {
    const offset = this.claim(8 * length);
    return new Float64Array(this.block, offset, length);
  }
}

const changes = new Int32Array(16);

/** Deals one card from every state of `from`, and collects the states reached in `to`. */
function expand(
  takers: readonly Field[],
  moves: readonly (readonly number[])[],
  from: KeyTable,
  to: KeyTable,
  starts: Int32Array,
  edges: Int32Array,
): void {
  const { keys, size } = from;
  let count = 0;
  for (let state = 0; state < size; state++) {
    // The key if nobody took the card, who could take it, and who cannot do without it.
    let low = keys[2 * state] as number;
    let high = keys[2 * state + 1] as number;
    let able = 0;
    let bound = 0;
    for (let index = 0; index < takers.length; index++) {
      const field = takers[index] as Field;
      const now = stateOf(field, keys, state);
      const own = moves[index] as number[];
      const left = own[2 * now] as number;
      const taken = own[2 * now + 1] as number;
      if (field.word === 0) low = (low + ((left - now) << field.shift)) | 0;
      else high = (high + ((left - now) << field.shift)) | 0;
      changes[index] = (taken - left) << field.shift;
      able |= (~taken >>> 31) << index;
      bound |= (left >>> 31) << index;
    }
    if (bound !== 0) able &= bound & (bound - 1) ? 0 : bound;
    for (; able !== 0; able &= able - 1) {
      const index = 31 - Math.clz32(able & -able);
      const { word, owner } = takers[index] as Field;
      const change = changes[index] as number;
      // The change goes to word 0 or 1 by masking, so that there is one call to inline.
      const target = to.numberOf((low + (change & (word - 1))) | 0, (high + (change & -word)) | 0);
      edges[count++] = (target << OWNER_BITS) | owner;
    }
    starts[state + 1] = count;
  }
}

function sumBack({ starts, edges, weights }: Layer, after: Float64Array, ways: Float64Array): void {
  for (let state = 0, edge = 0; state < ways.length; state++) {
    let sum = 0;
    for (const end = starts[state + 1] as number; edge < end; edge++) {
      const packed = edges[edge] as number;
      sum += (weights[packed & OWNER_MASK] as number) * (after[packed >> OWNER_BITS] as number);
    }
    ways[state] = sum;
  }
}

const EVEN = new Float64Array(OWNER_MASK + 1).fill(1);

function weightsOf(plan: Plan, card: number, arena: Arena): Float64Array {
  const given = plan.puzzle.weights?.[card];
  if (!given) return EVEN;
  const weights = arena.floats(given.length);
  weights.set(given);
  return weights;
}

function finalNeedsOf(plan: Plan, fields: readonly Field[], keys: Int32Array): Lattice['finalNeeds'] {
  const envelope = plan.needs.length - 1;
  return (state, needs) => {
    let packs = 0;
    for (let index = 0; index < fields.length; index++) {
      const field = fields[index] as Field;
      const own = stateOf(field, keys, state);
      needs[field.owner] = field.machine.needs[own] as number;
      if (field.owner === envelope) packs = field.machine.unmet[own] as number;
    }
    return packs;
  };
}

/** Null if the lattice would be too large, or the budget runs out. */
export function buildLattice(plan: Plan, budget: Budget): Lattice | null {
  const fields = layOut(plan, budget);
  if (!fields) return null;
  const arena = new Arena();
  const layers: Layer[] = [];
  let [states, next] = [new KeyTable(), new KeyTable()];
  let scratch = new Int32Array(0);
  let room = MAX_EDGES;
  states.numberOf(0, 0);
  for (const [step, card] of plan.order.entries()) {
    const takers = fields.filter(({ machine }) => machine.moves[step]);
    const most = states.size * takers.length;
    budget.steps -= most;
    if (budget.steps < 0 || room < most / 4) return null;
    if (most > scratch.length) scratch = new Int32Array(Math.max(2 * most, 1024));
    const starts = arena.integers(states.size + 1);
    const moves = takers.map(({ machine }) => machine.moves[step] as number[]);
    next.clear(states.size);
    expand(takers, moves, states, next, starts, scratch);
    const edges = arena.integers(starts[states.size] as number);
    edges.set(scratch.subarray(0, edges.length));
    room -= edges.length;
    layers.push({ card, starts, edges, weights: weightsOf(plan, card, arena) });
    [states, next] = [next, states];
  }
  const finalNeeds = finalNeedsOf(plan, fields, states.keys);
  const needs = plan.needs.map(() => 0);
  let after = arena.floats(states.size);
  for (let state = 0; state < after.length; state++)
    after[state] = tailWays(plan.tail, finalNeeds(state, needs), needs);
  const ways = [after];
  for (const layer of layers.toReversed()) {
    const before = arena.floats(layer.starts.length - 1);
    sumBack(layer, after, before);
    ways.unshift(before);
    after = before;
  }
  return { plan, layers, ways, finalNeeds, total: after[0] as number };
}
