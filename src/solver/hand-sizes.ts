import type { Message } from '../i18n/message.js';
import { cardsOf, type Notes, type Player } from './notes.js';
import { conflictWords } from './words.js';

/** What decides how many cards go to the players. */
export type Layout = Pick<Notes, 'deck' | 'faceUp' | 'faceDown'>;

export type HandSize = Omit<Player, 'name'>;

export function cardsDealt({ deck, faceUp, faceDown }: Layout): number {
  return cardsOf(deck).length - 3 - faceUp.length - (faceDown?.count ?? 0);
}

/** How many of the hands that may have one card more do. */
export function extraCards(layout: Layout, hands: readonly HandSize[]): number {
  return hands.reduce((left, { cards }) => left - cards, cardsDealt(layout));
}

/** The hands whose size is null share what the others leave, as evenly as can be. */
export function sharedOut(layout: Layout, sizes: readonly (number | null)[]): HandSize[] {
  const left = Math.max(
    0,
    sizes.reduce<number>((rest, size) => rest - (size ?? 0), cardsDealt(layout)),
  );
  const sharers = sizes.filter((size) => size === null).length;
  const share: HandSize = { cards: Math.floor(left / sharers), ...(left % sharers > 0 && { perhapsMore: true }) };
  return sizes.map((cards) => (cards === null ? share : { cards }));
}

/** The same, once one player has counted their hand. A count that the deal rules out changes nothing. */
export function sharedOutKnowing(
  layout: Layout,
  sizes: readonly (number | null)[],
  seat: number | null,
  held: number,
): HandSize[] {
  const hands = sharedOut(layout, sizes);
  const own = hands[seat ?? -1];
  if (!own?.perhapsMore || (held !== own.cards && held !== own.cards + 1)) return hands;
  return sharedOut(
    layout,
    sizes.map((size, other) => (other === seat ? held : size)),
  );
}

/** Why hands of these sizes cannot be dealt, or null if they can. */
export function handSizeProblem(layout: Layout, hands: readonly HandSize[]): Message | null {
  const extra = extraCards(layout, hands);
  if (extra >= 0 && extra <= hands.filter(({ perhapsMore }) => perhapsMore).length) return null;
  const dealt = cardsDealt(layout);
  return conflictWords.handSizes({
    total: dealt - extra,
    sum: hands.map(({ cards }) => cards).join(' + '),
    dealt,
    deck: cardsOf(layout.deck).length,
    faceUp: layout.faceUp.length,
    faceDown: layout.faceDown?.count ?? 0,
  });
}
