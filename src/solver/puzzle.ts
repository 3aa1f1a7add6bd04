/** At least one of the cards is with one of the owners. The owners are hands, never the envelope. */
export interface Clause {
  readonly cards: readonly number[];
  readonly owners: number;
}

/**
 * Notes with the words taken out. Cards are numbered in the deck's order. Owners are the hands and then the
 * envelope, and a set of owners is a bit mask. Face-up cards are one more hand, and so are face-down ones.
 */
export interface Puzzle {
  /** For each card: 0 for a suspect, 1 for a weapon, 2 for a room. */
  readonly packs: readonly number[];
  /** For each hand. */
  readonly sizes: readonly number[];
  /** For each card: who may have it. */
  readonly owners: readonly number[];
  readonly clauses: readonly Clause[];
  /** For each card and owner: a factor in the weight of deals that put it there. A missing row is all ones. */
  readonly weights?: readonly (readonly number[] | undefined)[];
}

/** The owner of each card. */
export type Dealing = Uint8Array;

export const PACKS = [0, 1, 2] as const;

export function packsOf(suspects: number, weapons: number, rooms: number): number[] {
  return Array<number>(suspects + weapons + rooms)
    .fill(0)
    .fill(1, suspects)
    .fill(2, suspects + weapons);
}

export function everyHand(hands: number): number {
  return (1 << hands) - 1;
}

/** A puzzle about which nothing is known yet. */
export function openPuzzle(packs: readonly number[], sizes: readonly number[]): Puzzle {
  return { packs, sizes, owners: packs.map(() => everyHand(sizes.length + 1)), clauses: [] };
}

export function isSingle(owners: number): boolean {
  return owners !== 0 && (owners & (owners - 1)) === 0;
}

export function lowestBit(mask: number): number {
  return 31 - Math.clz32(mask & -mask);
}

export function bitCount(mask: number): number {
  let count = 0;
  for (let rest = mask; rest !== 0; rest &= rest - 1) count++;
  return count;
}

export function restricted(puzzle: Puzzle, card: number, owners: number): Puzzle {
  const narrowed = puzzle.owners.slice();
  narrowed[card] = (narrowed[card] as number) & owners;
  return { ...puzzle, owners: narrowed };
}

export function satisfies(dealing: ArrayLike<number>, { cards, owners }: Clause): boolean {
  for (let index = 0; index < cards.length; index++)
    if ((owners >> (dealing[cards[index] as number] as number)) & 1) return true;
  return false;
}
