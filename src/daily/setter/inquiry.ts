import { type Bits, bit, membersOf } from './bits.js';
import {
  type Count,
  cardsWith,
  type Deal,
  findDeal,
  fits,
  holderOf,
  isFollowable,
  placesAfter,
  without,
} from './prover.js';

/** How many statements a wave's pins need together: its first pin, and its hardest. */
export interface Depth {
  readonly first: number;
  readonly hardest: number;
}

/** Suppositions for one search. A statement that needs more would be no pleasure for a person either. */
const PATIENCE = 40;

/** A case as far as it has been set, seen by one who has pinned all that is proved. */
export class Inquiry {
  pinned: Bits = 0;
  private readonly heard: Count[] = [];
  /** Other deals that still fit. A card that one of them moves is not proved, which spares most searches. */
  private rivals: { readonly deal: Deal; readonly moved: Bits }[] = [];

  constructor(
    private readonly deal: Deal,
    private readonly common: readonly Count[],
  ) {}

  hear(statement: Count, proves: Bits): void {
    this.heard.push(statement);
    this.pinned |= proves;
    this.rivals = this.rivals.filter(({ deal }) => fits(deal, statement));
  }

  isNews(statement: Count): boolean {
    return this.rivals.some(({ deal }) => !fits(deal, statement));
  }

  /** The cards that one more statement would prove. Null if that is too hard to tell. */
  provedBy(statement: Count): Bits | null {
    let proved = cardsWith(this.deal, ~0) & ~this.pinned;
    for (const { deal, moved } of this.rivals) if (proved & moved && fits(deal, statement)) proved &= ~moved;
    for (const card of membersOf(proved)) {
      const deal = proved & bit(card) ? this.moving(card, this.pinned, [statement, ...this.heard]) : null;
      if (deal === 'unknown') return null;
      if (!deal) continue;
      const moved = deal.reduce((all, cards, holder) => all | (cards ^ (this.deal[holder] as Bits)), 0);
      this.rivals.push({ deal, moved });
      proved &= ~moved;
    }
    return proved;
  }

  /** Null if some card of the wave needs more than `limit` statements, or reasoning that a person could not follow. */
  depthOf(wave: Bits, statement: Count, limit: number): Depth | null {
    const statements = [statement, ...this.heard];
    const depths: number[] = [];
    for (let pinned = this.pinned, size = 0; wave & ~pinned; size++) {
      if (size > limit) return null;
      for (const card of membersOf(wave & ~pinned)) {
        const grounds = this.groundsFor(card, pinned, statements, [], size);
        if (grounds === 'unknown') return null;
        if (!grounds) continue;
        const counts = [...grounds, ...this.common];
        if (!isFollowable(placesAfter(this.deal, pinned), counts, card, holderOf(this.deal, card))) return null;
        depths.push(size);
        pinned |= bit(card);
        size = -1;
        break;
      }
    }
    return { first: depths[0] ?? 0, hardest: Math.max(...depths) };
  }

  private moving(card: number, pinned: Bits, statements: readonly Count[]): Deal | null | 'unknown' {
    const places = without(placesAfter(this.deal, pinned), bit(card), bit(holderOf(this.deal, card)));
    const patience = { left: PATIENCE };
    const deal = findDeal(places, [...statements, ...this.common], this.deal, patience);
    return deal ?? (patience.left < 0 ? 'unknown' : null);
  }

  /** Statements that prove a card. While some deal moves it, one of those that this deal breaks has to be added. */
  private groundsFor(
    card: number,
    pinned: Bits,
    all: readonly Count[],
    taken: Count[],
    more: number,
  ): Count[] | null | 'unknown' {
    const rival = this.moving(card, pinned, taken);
    if (rival === 'unknown') return rival;
    if (!rival) return taken;
    for (const statement of more > 0 ? all.filter((each) => !fits(rival, each)) : []) {
      const grounds = this.groundsFor(card, pinned, all, [...taken, statement], more - 1);
      if (grounds) return grounds;
    }
    return null;
  }
}
