import { atLeast } from './arena.js';
import { type Field, OWNER_BITS, OWNER_MASK, stateOf } from './fields.js';
import { KeyTable } from './key-table.js';

const changes = new Int32Array(OWNER_MASK + 1);

/**
 * About half of the owners, as one automaton. A joint state is a pair of sides' states, and each of those is in many
 * pairs, so its moves are worked out once here and then only looked up.
 */
export class Side {
  states = new KeyTable();
  /** For each state: whether a joint state has it. The others are given no moves. */
  used: Int32Array = new Int32Array(1);
  /** For each state before the last card: where it goes if none of these owners takes the card, or -1. */
  leaving: Int32Array = new Int32Array(0);
  /** Where it goes if one of them does, laid out as in a layer. */
  starts: Int32Array = new Int32Array(0);
  edges: Int32Array = new Int32Array(0);
  private spare = new KeyTable();
  private fields: readonly Field[] = [];

  start(fields: readonly Field[]): void {
    this.fields = fields;
    this.states.clear(1);
    this.states.numberOf(0, 0);
    this.used[0] = 1;
  }

  /** Works out the moves for one card, and goes on to the states that they reach. */
  advance(step: number): void {
    const from = this.states;
    const takers: Field[] = [];
    for (const field of this.fields) if (field.machine.moves[step]) takers.push(field);
    this.leaving = atLeast(this.leaving, from.size);
    this.starts = atLeast(this.starts, from.size + 1);
    this.edges = atLeast(this.edges, from.size * takers.length);
    this.states = this.spare;
    this.spare = from;
    this.states.clear(from.size);
    let count = 0;
    for (let state = 0; state < from.size; state++) {
      if (this.used[state] !== 0) count = this.addMoves(takers, step, from.keys, state, count);
      this.starts[state + 1] = count;
    }
    this.used = atLeast(this.used, this.states.size + 1).fill(0, 0, this.states.size);
  }

  /** Writes one state's edges from `first` on, and gives where they end. */
  private addMoves(takers: readonly Field[], step: number, keys: Int32Array, state: number, first: number): number {
    // The key if nobody took the card, who could take it, and who cannot do without it.
    let low = keys[2 * state] as number;
    let high = keys[2 * state + 1] as number;
    let able = 0;
    let bound = 0;
    for (let index = 0; index < takers.length; index++) {
      const field = takers[index] as Field;
      const now = stateOf(field, keys, state);
      const moves = field.machine.moves[step] as number[];
      const left = moves[2 * now] as number;
      const taken = moves[2 * now + 1] as number;
      if (field.word === 0) low = (low + ((left - now) << field.shift)) | 0;
      else high = (high + ((left - now) << field.shift)) | 0;
      changes[index] = (taken - left) << field.shift;
      able |= (~taken >>> 31) << index;
      bound |= (left >>> 31) << index;
    }
    this.leaving[state] = bound === 0 ? this.states.numberOf(low, high) : -1;
    if (bound !== 0) able &= bound & (bound - 1) ? 0 : bound;
    let count = first;
    for (; able !== 0; able &= able - 1) {
      const index = 31 - Math.clz32(able & -able);
      const { word, owner } = takers[index] as Field;
      const change = changes[index] as number;
      // The change goes to word 0 or 1 by masking, so that there is one call to inline.
      const target = this.states.numberOf((low + (change & (word - 1))) | 0, (high + (change & -word)) | 0);
      this.edges[count++] = (target << OWNER_BITS) | owner;
    }
    return count;
  }
}
