import { type Bits, bit, membersOf, sizeOf } from './bits.js';

/** Those holders, together, have from `least` to `most` of those cards. Hand sizes are said in this form too. */
export interface Count {
  readonly cards: Bits;
  readonly holders: Bits;
  readonly least: number;
  readonly most: number;
}

/** For each holder, the envelope last, the cards that may be there. */
export type Places = readonly Bits[];
/** Places that leave each card one holder. */
export type Deal = Places;

export function cardsWith(places: Places, holders: Bits): Bits {
  let cards = 0;
  for (let holder = 0; holder < places.length; holder++) if (holders & bit(holder)) cards |= places[holder] as Bits;
  return cards;
}

export function holderOf(deal: Deal, card: number): number {
  return deal.findIndex((cards) => cards & bit(card));
}

export function fits(deal: Deal, { cards, holders, least, most }: Count): boolean {
  const held = sizeOf(cardsWith(deal, holders) & cards);
  return held >= least && held <= most;
}

export function without(places: Places, cards: Bits, holders: Bits): Places {
  return places.map((there, holder) => (holders & bit(holder) ? there & ~cards : there));
}

/** What is open once those cards are pinned where the deal has them. */
export function placesAfter(deal: Deal, pinned: Bits): Places {
  const loose = cardsWith(deal, ~0) & ~pinned;
  return deal.map((cards) => cards | loose);
}

/** What one count says of its cards that may lie on either side of it. */
export type Verdict = 'broken' | 'inside' | 'outside' | 'open' | 'met';

export function undecided(places: Places, { cards, holders }: Count): Bits {
  return cards & cardsWith(places, holders) & cardsWith(places, ~holders);
}

export function verdictOf(places: Places, count: Count): Verdict {
  const may = sizeOf(count.cards & cardsWith(places, count.holders));
  const must = sizeOf(count.cards & ~cardsWith(places, ~count.holders));
  if (must > count.most || may < count.least) return 'broken';
  if (must >= count.least && may <= count.most) return 'met';
  if (must === count.most) return 'outside';
  return may === count.least ? 'inside' : 'open';
}

/** Takes the counts one at a time, as a person would, until none says more. Null if one breaks. */
export function narrow(start: Places, counts: readonly Count[]): Places | null {
  let places = start;
  for (let before: Places | null = null; before !== places; ) {
    before = places;
    for (const count of counts) {
      const verdict = verdictOf(places, count);
      if (verdict === 'broken') return null;
      if (verdict === 'inside') places = without(places, undecided(places, count), ~count.holders);
      if (verdict === 'outside') places = without(places, undecided(places, count), count.holders);
    }
  }
  return places;
}

/** How many more suppositions a search may make. Below 0, it gave up, and its finding nothing means nothing. */
export interface Patience {
  left: number;
}

/** A deal that fits, if there is one. It stays close to `near`, and without that it owes nothing to the true deal. */
export function findDeal(start: Places, counts: readonly Count[], near: Deal = [], patience?: Patience): Deal | null {
  if (patience && patience.left-- <= 0) return null;
  const places = narrow(start, counts);
  if (!places) return null;
  let tightest = 0;
  for (const count of counts) {
    const open = verdictOf(places, count) === 'open' ? undecided(places, count) : 0;
    if (open && (!tightest || sizeOf(open) < sizeOf(tightest))) tightest = open;
  }
  // Every hand's size is met, so every card has its holder.
  if (!tightest) return places;
  const card = tightest & -tightest;
  for (const isNear of [true, false]) {
    for (let holder = 0; holder < places.length; holder++) {
      if (!((places[holder] as Bits) & card) || !!((near[holder] ?? 0) & card) !== isNear) continue;
      const deal = findDeal(without(places, card, ~bit(holder)), counts, near, patience);
      if (deal) return deal;
    }
  }
  return null;
}

/** Whether supposing the card with each other holder in turn breaks a count, with no second supposition. */
export function isFollowable(places: Places, counts: readonly Count[], card: number, holder: number): boolean {
  return membersOf((bit(places.length) - 1) & ~bit(holder)).every(
    (other) => !((places[other] as Bits) & bit(card)) || !narrow(without(places, bit(card), ~bit(other)), counts),
  );
}
