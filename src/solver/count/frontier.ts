import { type Arena, atLeast } from './arena.js';
import { type Field, OWNER_BITS, OWNER_MASK } from './fields.js';
import { KeyTable } from './key-table.js';
import { Side } from './side.js';

/** Pairs are looked up in a grid, unless it would be so large or so empty that hashing them is better. */
const MAX_CELLS = 1 << 22;
const MAX_CELLS_PER_EDGE = 64;

/** How many of the fields go to the first side, so that the two have about as many states. */
function halfway(fields: readonly Field[]): number {
  let excess = 0;
  for (const { machine } of fields) excess += Math.log(machine.width);
  let count = 0;
  for (const { machine } of fields) {
    const size = Math.log(machine.width);
    if (excess <= size) break;
    excess -= 2 * size;
    count++;
  }
  return count;
}

/** The joint states after the cards dealt so far, numbered in order of first sight. */
export class Frontier {
  size = 0;
  private readonly first = new Side();
  private readonly second = new Side();
  /** For each joint state: the first side's state and the second's. */
  private pairs: Int32Array = new Int32Array(2);
  private spare: Int32Array = new Int32Array(2);
  private edges: Int32Array = new Int32Array(0);
  /** For each pair: its number plus one, or 0 if it has not been seen. */
  private grid: Int32Array = new Int32Array(0);
  private readonly table = new KeyTable();

  /** The scratch memory that it holds, roughly, in words. */
  get footprint(): number {
    return this.edges.length + this.grid.length;
  }

  start(fields: readonly Field[]): void {
    const half = halfway(fields);
    this.first.start(fields.slice(0, half));
    this.second.start(fields.slice(half));
    this.pairs.fill(0, 0, 2);
    this.size = 1;
  }

  /** Deals one card from every state, by at most so many edges. Fills in `starts` and gives the edges. */
  deal(step: number, most: number, starts: Int32Array, arena: Arena): Int32Array {
    const { first, second, pairs, size } = this;
    first.advance(step);
    second.advance(step);
    const cells = first.states.size * second.states.size;
    const gridded = cells <= Math.min(MAX_CELLS, MAX_CELLS_PER_EDGE * most);
    if (gridded) this.grid = atLeast(this.grid, cells).fill(0, 0, cells);
    else this.table.clear(size);
    this.edges = atLeast(this.edges, most);
    this.pairs = atLeast(this.spare, 2 * Math.min(most, cells));
    this.spare = pairs;
    this.expand(pairs, starts, gridded);
    const edges = arena.integers(starts[size] as number);
    edges.set(this.edges.subarray(0, edges.length));
    return edges;
  }

  /** Two words for each state, which hold the fields of both sides. */
  keys(arena: Arena): Int32Array {
    const { pairs } = this;
    const first = this.first.states.keys;
    const second = this.second.states.keys;
    const keys = arena.integers(2 * this.size);
    for (let index = 0; index < keys.length; index += 2) {
      const one = 2 * (pairs[index] as number);
      const other = 2 * (pairs[index + 1] as number);
      keys[index] = (first[one] as number) | (second[other] as number);
      keys[index + 1] = (first[one + 1] as number) | (second[other + 1] as number);
    }
    return keys;
  }

  /** An edge is one side taking the card while the other leaves it. */
  private expand(from: Int32Array, starts: Int32Array, gridded: boolean): void {
    const { first, second, edges, size } = this;
    const { leaving: firstLeaving, starts: firstStarts, edges: firstEdges } = first;
    const { leaving: secondLeaving, starts: secondStarts, edges: secondEdges } = second;
    const columns = gridded ? second.states.size : 0;
    let count = 0;
    this.size = 0;
    for (let state = 0; state < size; state++) {
      const one = from[2 * state] as number;
      const other = from[2 * state + 1] as number;
      const oneLeft = firstLeaving[one] as number;
      const otherLeft = secondLeaving[other] as number;
      if (otherLeft >= 0) {
        for (let edge = firstStarts[one] as number, end = firstStarts[one + 1] as number; edge < end; edge++) {
          const move = firstEdges[edge] as number;
          edges[count++] = (this.numberOf(move >> OWNER_BITS, otherLeft, columns) << OWNER_BITS) | (move & OWNER_MASK);
        }
      }
      if (oneLeft >= 0) {
        for (let edge = secondStarts[other] as number, end = secondStarts[other + 1] as number; edge < end; edge++) {
          const move = secondEdges[edge] as number;
          edges[count++] = (this.numberOf(oneLeft, move >> OWNER_BITS, columns) << OWNER_BITS) | (move & OWNER_MASK);
        }
      }
      starts[state + 1] = count;
    }
  }

  /** With no columns, there is no grid. */
  private numberOf(one: number, other: number, columns: number): number {
    if (columns === 0) {
      const number = this.table.numberOf(one, other);
      return number < this.size ? number : this.add(one, other);
    }
    const cell = one * columns + other;
    const seen = this.grid[cell] as number;
    if (seen !== 0) return seen - 1;
    this.grid[cell] = this.size + 1;
    return this.add(one, other);
  }

  private add(one: number, other: number): number {
    const number = this.size++;
    this.pairs[2 * number] = one;
    this.pairs[2 * number + 1] = other;
    this.first.used[one] = 1;
    this.second.used[other] = 1;
    return number;
  }
}
