import type { Budget } from '../budget.js';
import { Arena } from './arena.js';
import { type Field, layOut, OWNER_BITS, OWNER_MASK, stateOf } from './fields.js';
import { Frontier } from './frontier.js';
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
  readonly finalNeeds: (state: number, needs: Int32Array) => number;
  /** For each final state that leads anywhere: those packs. */
  readonly finalPacks: Int32Array;
  /** Where a further pass may take its memory from. */
  readonly arena: Arena;
  readonly total: number;
}

/** About 12 bytes each, with their states. A larger count is split into parts. */
const MAX_EDGES = 12_000_000;

/** One count's scratch memory is kept for the next, unless it has grown past so many words. */
const MAX_KEPT_WORDS = 1 << 22;
let frontier = new Frontier();
const scratch = new Arena();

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

function buildLayers(plan: Plan, fields: readonly Field[], budget: Budget, arena: Arena): Layer[] | null {
  const layers: Layer[] = [];
  let room = MAX_EDGES;
  frontier.start(fields);
  for (let step = 0; step < plan.order.length; step++) {
    let most = 0;
    for (const { machine } of fields) if (machine.moves[step]) most += frontier.size;
    budget.steps -= most;
    if (budget.steps < 0 || room < most / 4) return null;
    const card = plan.order[step] as number;
    const starts = arena.integers(frontier.size + 1);
    const edges = frontier.deal(step, most, starts, arena);
    room -= edges.length;
    layers.push({ card, starts, edges, weights: weightsOf(plan, card, arena) });
  }
  return layers;
}

function finalWays(
  plan: Plan,
  finalNeeds: Lattice['finalNeeds'],
  ways: Float64Array,
  finalPacks: Int32Array,
): Float64Array {
  const needs = new Int32Array(plan.needs.length);
  for (let state = 0; state < ways.length; state++) {
    const packs = finalNeeds(state, needs);
    ways[state] = tailWays(plan.tail, packs, needs);
    if (ways[state] !== 0) finalPacks[state] = packs;
  }
  return ways;
}

/** Null if the lattice would be too large, or the budget runs out. The next lattice takes over its memory. */
export function buildLattice(plan: Plan, budget: Budget): Lattice | null {
  const fields = layOut(plan, budget);
  if (!fields) return null;
  const arena = scratch;
  arena.reset();
  const layers = buildLayers(plan, fields, budget, arena);
  const keys = layers && frontier.keys(arena);
  if (frontier.footprint > MAX_KEPT_WORDS) frontier = new Frontier();
  if (!layers || !keys) return null;
  const finalNeeds = finalNeedsOf(plan, fields, keys);
  const finalPacks = arena.integers(keys.length / 2);
  let after = finalWays(plan, finalNeeds, arena.floats(finalPacks.length), finalPacks);
  const ways = [after];
  for (const layer of [...layers].reverse()) {
    const before = arena.floats(layer.starts.length - 1);
    sumBack(layer, after, before);
    ways.unshift(before);
    after = before;
  }
  return { plan, layers, ways, finalNeeds, finalPacks, arena, total: after[0] as number };
}
