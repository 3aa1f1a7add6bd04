import type { Seat } from '../../../core/game.js';
import { passers } from '../../../solver/notes.js';
import { type Clause, everyHand, openPuzzle, PACKS, type Puzzle } from '../../../solver/puzzle.js';
import { type Narrowed, narrowDown } from '../../../solver/search.js';

/** A suspect, a weapon and a room, by their numbers in the deck. */
export type Cards = readonly [number, number, number];

export interface Heard {
  readonly by: Seat;
  readonly cards: Cards;
  readonly shownBy: Seat | null;
  /** Known only to the two of them. */
  shown?: number;
}

/** What one seat is told at the deal. */
export interface Dealt {
  /** For each card: 0 for a suspect, 1 for a weapon, 2 for a room. */
  readonly packs: readonly number[];
  readonly sizes: readonly number[];
  readonly seat: Seat;
  readonly hand: readonly number[];
}

/** Far more than a seat needs with Clou's deck, and a bound on the time that any edition can take. */
export const LOGIC_STEPS = 2_000_000;

/** All that one seat has seen and heard of the cards. It knows nothing of a board. */
export class Casebook {
  readonly seat: Seat;
  readonly hand: readonly number[];
  readonly players: number;
  /** The cards of each pack. */
  readonly packs: readonly (readonly number[])[];
  readonly heard: Heard[] = [];
  /** Those who have accused wrongly. */
  readonly out = new Set<Seat>();
  /** Grows with everything learnt. */
  revision = 0;
  private readonly open: Puzzle;
  private owners: number[];
  private clauses: Clause[] = [];
  private narrowed: Narrowed | null = null;
  private narrowedAt = -1;

  constructor({ packs, sizes, seat, hand }: Dealt) {
    this.seat = seat;
    this.hand = hand;
    this.players = sizes.length;
    this.packs = PACKS.map((pack) => [...packs.keys()].filter((card) => packs[card] === pack));
    this.open = openPuzzle(packs, sizes);
    this.owners = this.open.owners.map((anyone, card) => (hand.includes(card) ? 1 << seat : anyone & ~(1 << seat)));
  }

  noteSuggestion(by: Seat, cards: Cards, shownBy: Seat | null): void {
    for (const seat of passers(this.players, by, shownBy)) {
      for (const card of cards) (this.owners[card] as number) &= ~(1 << seat);
    }
    if (shownBy !== null) this.clauses.push({ cards, owners: 1 << shownBy });
    this.heard.push({ by, cards, shownBy });
    this.revision++;
  }

  /** The card shown in answer to the last suggestion. */
  noteShown(card: number): void {
    const last = this.heard.at(-1);
    if (!last || last.shownBy === null) return;
    last.shown = card;
    (this.owners[card] as number) &= 1 << last.shownBy;
    this.revision++;
  }

  noteWrongAccusation(by: Seat, cards: Cards): void {
    this.out.add(by);
    this.clauses.push({ cards, owners: everyHand(this.players) });
    this.revision++;
  }

  /** Everything that follows by logic. Null if no deal was found, which takes a false report or a monstrous deck. */
  logic(): Narrowed | null {
    if (this.narrowedAt === this.revision) return this.narrowed;
    this.narrowedAt = this.revision;
    this.clauses = this.clauses.filter(({ cards, owners }) =>
      cards.every((card) => (this.owners[card] as number) & ~owners),
    );
    const narrowed = narrowDown(
      { ...this.open, owners: this.owners, clauses: [...this.clauses] },
      { steps: LOGIC_STEPS },
    );
    this.narrowed = typeof narrowed === 'string' ? null : narrowed;
    if (this.narrowed) this.owners = [...this.narrowed.puzzle.owners];
    return this.narrowed;
  }

  /** Who may have a card, as a mask whose highest bit is the envelope. */
  ownersOf(card: number): number {
    this.logic();
    return this.owners[card] as number;
  }

  /** The cards of a pack that may be in the envelope. */
  candidates(pack: number): readonly number[] {
    const cards = this.packs[pack] as number[];
    const open = cards.filter((card) => this.ownersOf(card) >> this.players);
    return open.length > 0 ? open : cards;
  }

  hasSuggested(cards: Cards): boolean {
    return this.heard.some(
      ({ by, cards: said }) => by === this.seat && said.every((card, pack) => card === cards[pack]),
    );
  }
}

export function cardsFrom(cardOf: (pack: number) => number): Cards {
  return [cardOf(0), cardOf(1), cardOf(2)];
}
