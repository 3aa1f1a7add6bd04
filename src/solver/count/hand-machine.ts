import type { Budget } from '../budget.js';
import { mapped } from '../mapped.js';
import { bitCount } from '../puzzle.js';
import { KeyTable } from './key-table.js';
import type { Plan } from './plan.js';

/**
 * The hands that one owner may have, as the smallest automaton that reads the cards in the plan's order. It knows
 * which beginnings lead nowhere and which are interchangeable, and that keeps the joint states few.
 */
export interface HandMachine {
  /** For each step: where state `s` goes on leaving the card (`2s`) and taking it (`2s + 1`), or -1. Null if it never can take it. */
  readonly moves: readonly (readonly number[] | null)[];
  /** The most states at any step. */
  readonly width: number;
  /** For each final state: how many of the tail's cards the owner needs, and the demands that these must meet. */
  readonly needs: readonly number[];
  readonly unmet: readonly number[];
}

const MAX_DEMANDS = 31;
const MAX_WIDTH = 1 << 16;
const table = new KeyTable();

/** For each card, as masks of the owner's demands. */
interface Effects {
  readonly taking: number[];
  readonly leaving: number[];
  /** Those that no later card can meet. */
  readonly closing: number[];
  readonly all: number;
}

function effectsOf({ demands, order, puzzle }: Plan, owner: number): Effects {
  const blank = Array<number>(puzzle.owners.length).fill(0);
  const effects = { taking: blank, leaving: blank.slice(), closing: blank.slice(), all: 0 };
  demands[owner]?.forEach(({ cards, met }, index) => {
    if (cards.length === 0) return;
    effects.all |= 1 << index;
    let last = 0;
    for (const card of cards) {
      (effects[met][card] as number) |= 1 << index;
      const step = order.indexOf(card);
      last = Math.max(last, step < 0 ? order.length : step);
    }
    if (last < order.length) (effects.closing[order[last] as number] as number) |= 1 << index;
  });
  return effects;
}

/** Merges states with the same future and drops those with none, from the last step back. Gives the width. */
function minimise(moves: (number[] | null)[], finals: readonly number[]): number {
  let renamed = mapped(finals, (_, state) => state);
  let width = finals.length;
  for (let step = moves.length - 1; step >= 0; step--) {
    const raw = moves[step];
    if (!raw) continue;
    const merged: number[] = [];
    const names: number[] = [];
    table.clear(raw.length >> 1);
    for (let move = 0; move < raw.length; move += 2) {
      const left = (raw[move] as number) < 0 ? -1 : (renamed[raw[move] as number] as number);
      const taken = (raw[move + 1] as number) < 0 ? -1 : (renamed[raw[move + 1] as number] as number);
      const name = left < 0 && taken < 0 ? -1 : table.numberOf(left, taken);
      if (2 * name === merged.length) merged.push(left, taken);
      names.push(name);
    }
    moves[step] = merged;
    renamed = names;
    width = Math.max(width, table.size);
  }
  return width;
}

function mayTake({ puzzle }: Plan, owner: number, card: number): boolean {
  return (((puzzle.owners[card] as number) >> owner) & 1) === 1;
}

function countTakeable(plan: Plan, owner: number, cards: readonly number[]): number {
  return cards.reduce((count, card) => (mayTake(plan, owner, card) ? count + 1 : count), 0);
}

/** Null if the automaton would be too large. */
export function buildHandMachine(plan: Plan, owner: number, budget: Budget): HandMachine | null {
  if ((plan.demands[owner]?.length ?? 0) > MAX_DEMANDS) return null;
  const { taking, leaving, closing, all } = effectsOf(plan, owner);
  let cardsLeft = countTakeable(plan, owner, plan.order) + countTakeable(plan, owner, plan.tail.cards);
  let needs = [plan.needs[owner] as number];
  let unmet = [all];
  // No card meets two of these, so an envelope that takes a second card of one pack is a dead end.
  const packs = owner === plan.needs.length - 1 ? 7 : 0;
  const moves: (number[] | null)[] = [];
  for (const card of plan.order) {
    if (!mayTake(plan, owner, card)) {
      moves.push(null);
      continue;
    }
    cardsLeft--;
    const raw: number[] = [];
    const nextNeeds: number[] = [];
    const nextUnmet: number[] = [];
    table.clear(2 * needs.length);
    for (let move = 0; move < 2 * needs.length; move++) {
      const takes = move & 1;
      const need = (needs[move >> 1] as number) - takes;
      const open = (unmet[move >> 1] as number) & ~((takes ? taking : leaving)[card] as number);
      const isDead = need < bitCount(open & packs) || need > cardsLeft || (open & (closing[card] as number)) !== 0;
      const target = isDead ? -1 : table.numberOf(need, open);
      if (target === nextNeeds.length) {
        nextNeeds.push(need);
        nextUnmet.push(open);
      }
      raw.push(target);
    }
    budget.steps -= 2 * raw.length;
    if (table.size > MAX_WIDTH) return null;
    moves.push(raw);
    needs = nextNeeds;
    unmet = nextUnmet;
  }
  return { moves, width: minimise(moves, needs), needs, unmet };
}
