import type { Deck } from '../edition/edition.js';
import type { Message } from '../i18n/message.js';
import { cardsOf } from './notes.js';
import { conflictWords } from './words.js';

/** The cards that go to the players. */
export function cardsDealt(deck: Deck, faceUp: number): number {
  return cardsOf(deck).length - 3 - faceUp;
}

/** Why hands of these sizes cannot be dealt, or null if they can. */
export function handSizeProblem(deck: Deck, sizes: readonly number[], faceUp: number): Message | null {
  const dealt = cardsDealt(deck, faceUp);
  const total = sizes.reduce((sum, size) => sum + size, 0);
  if (total === dealt) return null;
  return conflictWords.handSizes({ total, sum: sizes.join(' + '), dealt, deck: cardsOf(deck).length, faceUp });
}
