import { mapped } from '../mapped.js';
import { type Clause, everyHand, isSingle, lowestBit, PACKS, type Puzzle } from '../puzzle.js';
import { orderCards } from './order.js';

/** Something that one owner's cards must do: include one of these or, for a wrong accusation, leave one out. */
export interface Demand {
  readonly owner: number;
  readonly cards: readonly number[];
  readonly met: 'taking' | 'leaving';
}

/** Cards that are in no clause and that the same hands may hold. They are counted by formula. */
export interface Tail {
  readonly cards: readonly number[];
  readonly hands: number;
  /** For each pack: those of the cards that may be in the envelope. */
  readonly candidates: readonly (readonly number[])[];
}

/** What is left to count once the cards with a known owner are set aside. */
export interface Plan {
  readonly puzzle: Puzzle;
  /** For each owner: how many more cards it needs. */
  readonly needs: readonly number[];
  /** The envelope's first three demands are the packs, in order; a solved pack's is empty. */
  readonly demands: readonly (readonly Demand[])[];
  /** The cards that are dealt one by one. */
  readonly order: readonly number[];
  readonly tail: Tail;
}

function demandsOf({ owners, sizes }: Puzzle, clauses: readonly Clause[]): Demand[][] {
  const demands: Demand[][] = mapped([...sizes, 3], () => []);
  const open = clauses
    .filter((clause) => clause.cards.every((card) => (owners[card] as number) & ~clause.owners))
    .map((clause): Demand => {
      const cards = clause.cards.filter((card) => (owners[card] as number) & clause.owners);
      return isSingle(clause.owners)
        ? { owner: lowestBit(clause.owners), cards, met: 'taking' }
        : { owner: sizes.length, cards, met: 'leaving' };
    });
  for (const demand of open.sort((a, b) => a.cards.length - b.cards.length)) {
    const kept = demands[demand.owner] as Demand[];
    if (!kept.some((other) => other.cards.every((card) => demand.cards.includes(card)))) kept.push(demand);
  }
  return demands;
}

function tailOf({ owners, sizes, packs }: Puzzle, free: readonly number[]): Tail {
  const hands = everyHand(sizes.length);
  let cards: number[] = [];
  for (const card of free) {
    const alike = free.filter((other) => (((owners[other] as number) ^ (owners[card] as number)) & hands) === 0);
    if (alike.length > cards.length) cards = alike;
  }
  const candidates = mapped(PACKS, (pack) =>
    cards.filter((card) => packs[card] === pack && (owners[card] as number) >> sizes.length),
  );
  return { cards, hands: cards[0] === undefined ? 0 : (owners[cards[0]] as number) & hands, candidates };
}

/** The puzzle must have been narrowed down, so that it is known to have a deal. */
export function planCount(puzzle: Puzzle): Plan {
  const { owners, sizes, packs, weights } = puzzle;
  const envelope = sizes.length;
  const needs = [...sizes, 3];
  const open: number[] = [];
  owners.forEach((mask, card) => {
    if (isSingle(mask)) (needs[lowestBit(mask)] as number)--;
    else open.push(card);
  });
  const demands = demandsOf(puzzle, puzzle.clauses);
  const named = mapped(owners, () => false);
  for (const own of demands) for (const { cards } of own) for (const card of cards) named[card] = true;
  const tail = tailOf(
    puzzle,
    open.filter((card) => !named[card] && !weights?.[card]),
  );
  demands[envelope]?.unshift(
    ...PACKS.map((pack): Demand => {
      const cards = open.filter((card) => packs[card] === pack && (owners[card] as number) >> envelope);
      return { owner: envelope, cards, met: 'taking' };
    }),
  );
  const dealt = open.filter((card) => !tail.cards.includes(card));
  return { puzzle, needs, demands, order: orderCards(dealt, demands, owners), tail };
}
