import { type Bits, bit } from './bits.js';
import type { Count } from './prover.js';

export interface Grade {
  /** How many suspects, weapons and rooms. */
  readonly packs: readonly number[];
  readonly opening: number;
  /** The depth that each wave aims at, over and over. The greatest is the case's depth. */
  readonly rhythm: readonly number[];
}

/** From Monday to Sunday. */
export const GRADES: readonly Grade[] = [
  { packs: [4, 4, 4], opening: 3, rhythm: [2, 1, 1] },
  { packs: [4, 4, 5], opening: 4, rhythm: [2, 1, 2] },
  { packs: [5, 4, 5], opening: 4, rhythm: [2] },
  { packs: [5, 5, 5], opening: 5, rhythm: [2, 1, 3, 2, 2, 1] },
  { packs: [5, 5, 6], opening: 5, rhythm: [2, 2, 3] },
  { packs: [6, 5, 6], opening: 6, rhythm: [2, 3, 3, 2, 3] },
  { packs: [6, 6, 6], opening: 8, rhythm: [2, 2, 4, 2, 3, 2, 3, 2, 2, 3, 2, 2] },
];

export function total(sizes: readonly number[]): number {
  return sizes.reduce((sum, size) => sum + size, 0);
}

/** The cards of each pack. They are numbered through the packs in order. */
export function packsOf(sizes: readonly number[]): Bits[] {
  return sizes.map((size, pack) => (bit(size) - 1) << total(sizes.slice(0, pack)));
}

export function handsFor(packs: readonly number[]): number[] {
  const dealt = total(packs) - packs.length;
  const players = dealt > 10 ? 4 : 3;
  return Array.from({ length: players }, (_, player) => Math.ceil((dealt - player) / players));
}

/** What everyone knows: each hand's size, and then that the envelope has one card of each pack. */
export function commonKnowledge(packs: readonly number[], hands: readonly number[]): Count[] {
  const cards = bit(total(packs)) - 1;
  return [
    ...hands.map((size, player) => ({ cards, holders: bit(player), least: size, most: size })),
    ...packsOf(packs).map((pack) => ({ cards: pack, holders: bit(hands.length), least: 1, most: 1 })),
  ];
}
