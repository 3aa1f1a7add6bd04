import type { Deck } from '../edition/edition.js';
import { cardsOf } from './notes.js';

/** The cards that go to the players. */
export function cardsDealt(deck: Deck, faceUp: number): number {
  return cardsOf(deck).length - 3 - faceUp;
}

/** Why hands of these sizes cannot be dealt, or null if they can. */
export function handSizeProblem(deck: Deck, sizes: readonly number[], faceUp: number): string | null {
  const dealt = cardsDealt(deck, faceUp);
  const total = sizes.reduce((sum, size) => sum + size, 0);
  if (total === dealt) return null;
  const aside = `3 in the envelope${faceUp > 0 ? ` and ${faceUp} face up` : ''}`;
  return (
    `The hands add up to ${total} cards (${sizes.join(' + ')}), but ${dealt} are dealt: ` +
    `the deck has ${cardsOf(deck).length}, less ${aside}.`
  );
}
