import type { Seat } from '../../../core/game.js';
import { passers } from '../../../solver/notes.js';
import { type Clause, everyHand, openPuzzle, PACKS, type Puzzle } from '../../../solver/puzzle.js';
import { type Narrowed, narrowDown } from '../../../solver/search.js';

/** A suspect, a weapon and a room, by their numbers in the deck. */
export type Cards = readonly [number, number, number];

/** A suggestion, as far as the next player with a card. Where everyone shows, one suggestion may be several of these. */
export interface Heard {
  readonly by: Seat;
  readonly cards: Cards;
  /** It goes on from the one before. */
  readonly sequel: boolean;
  readonly passed: readonly Seat[];
  readonly shownBy: Seat | null;
  /** Known only to the two of them. */
  shown?: number;
  /** On a board: the rooms that the suggester could have suggested in on that turn. */
  readonly reach?: readonly number[];
}

/** A player's first look at a room's face-down card. */
export interface Look {
  readonly by: Seat;
  readonly room: number;
  /** How many had been `heard` by then. */
  readonly after: number;
}

/** What one seat is told at the deal. */
export interface Dealt {
  /** For each card: 0 for a suspect, 1 for a weapon, 2 for a room. */
  readonly packs: readonly number[];
  readonly sizes: readonly number[];
  readonly seat: Seat;
  readonly hand: readonly number[];
  readonly faceUp?: readonly number[];
  /** The rooms that have a face-down card. */
  readonly faceDown?: readonly number[];
}

/** Far more than a seat needs with Clou's deck, and a bound on the time that any edition can take. */
export const LOGIC_STEPS = 2_000_000;

/** All that one seat has seen and heard of the cards. It knows nothing of a board. */
export class Casebook {
  readonly seat: Seat;
  readonly hand: readonly number[];
  readonly players: number;
  /** The envelope's number as an owner. Cards that lie face up or face down are one more hand, just before it. */
  readonly envelope: number;
  readonly faceUp: readonly number[];
  /** For each room with a face-down card: that card, once this seat has seen it. */
  readonly faceDown: Map<number, number | null>;
  readonly looks: Look[] = [];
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

  constructor({ packs, sizes, seat, hand, faceUp = [], faceDown = [] }: Dealt) {
    this.seat = seat;
    this.hand = hand;
    this.players = sizes.length;
    this.packs = PACKS.map((pack) => [...packs.keys()].filter((card) => packs[card] === pack));
    this.faceUp = faceUp;
    this.faceDown = new Map(faceDown.map((room) => [room, null]));
    const lying = faceUp.length + faceDown.length;
    this.open = openPuzzle(packs, lying > 0 ? [...sizes, lying] : sizes);
    this.envelope = this.open.sizes.length;
    this.owners = this.open.owners.map((anyone, card) => (hand.includes(card) ? 1 << seat : anyone & ~(1 << seat)));
    for (const card of faceUp) this.owners[card] = 1 << this.players;
  }

  noteSuggestion(by: Seat, cards: Cards, shownBy: Seat | null, reach?: readonly number[]): void {
    this.hear({ by, cards, sequel: false, passed: passers(this.players, by, shownBy), shownBy, reach });
  }

  /** Where everyone shows: the last suggestion has gone on round the table. */
  noteSequel(passed: readonly Seat[], shownBy: Seat | null): void {
    const last = this.heard.at(-1);
    if (last) this.hear({ by: last.by, cards: last.cards, sequel: true, passed, shownBy });
  }

  private hear(heard: Heard): void {
    const { cards, passed, shownBy } = heard;
    for (const seat of passed) for (const card of cards) (this.owners[card] as number) &= ~(1 << seat);
    if (shownBy !== null) this.clauses.push({ cards, owners: 1 << shownBy });
    this.heard.push(heard);
    this.revision++;
  }

  /** `card` is given only for this seat's own look. */
  noteLook(by: Seat, room: number, card?: number): void {
    if (this.looks.some((look) => look.by === by && look.room === room)) return;
    this.looks.push({ by, room, after: this.heard.length });
    this.revision++;
    if (card === undefined) return;
    this.faceDown.set(room, card);
    (this.owners[card] as number) &= 1 << this.players;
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
    this.clauses.push({ cards, owners: everyHand(this.envelope) });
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
    const open = cards.filter((card) => this.ownersOf(card) >> this.envelope);
    return open.length > 0 ? open : cards;
  }

  /** Some other player may hold it, so naming it may bring an answer. */
  isAnswerable(card: number): boolean {
    return (this.ownersOf(card) & everyHand(this.players) & ~(1 << this.seat)) !== 0;
  }

  /** This seat holds it, or has seen it lying face up or face down. */
  isAtHand(card: number): boolean {
    return this.hand.includes(card) || this.faceUp.includes(card) || [...this.faceDown.values()].includes(card);
  }

  /** The rooms whose face-down card this seat has yet to see. */
  unvisited(): number[] {
    return [...this.faceDown].flatMap(([room, card]) => (card === null ? room : []));
  }

  /** Those rooms, for as long as one of their cards could be mistaken for the solution. */
  worthVisiting(): number[] {
    const rooms = this.unvisited();
    const mayLie = (card: number): boolean => ((this.ownersOf(card) >> this.players) & 1) === 1;
    return rooms.length > 0 && PACKS.some((pack) => this.candidates(pack).some(mayLie)) ? rooms : [];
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
