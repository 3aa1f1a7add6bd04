import type { Budget } from '../budget.js';
import { buildHandMachine, type HandMachine } from './hand-machine.js';
import type { Plan } from './plan.js';

export const OWNER_BITS = 4;
export const OWNER_MASK = 15;

/** Where an owner's automaton keeps its state in the two words of a joint state. */
export interface Field {
  readonly owner: number;
  readonly machine: HandMachine;
  readonly word: number;
  readonly shift: number;
  readonly mask: number;
}

export function layOut(plan: Plan, budget: Budget): Field[] | null {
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

export function stateOf({ word, shift, mask }: Field, keys: Int32Array, state: number): number {
  return ((keys[2 * state + word] as number) >> shift) & mask;
}
