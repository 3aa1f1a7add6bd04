import type { Message } from '../../../../i18n/message.js';
import type { ClouSecrets, ClouView } from '../../rules/types.js';
import { clouTableWords } from './words.js';

/** The cards that were in no hand and not in the solution, for when all is revealed. */
export function lyingCards(
  { faceUp }: ClouView,
  { faceDown = {} }: ClouSecrets,
): { title: Message; cards: readonly string[] }[] {
  return [
    { title: clouTableWords.layFaceDown(), cards: Object.values(faceDown) },
    { title: clouTableWords.layFaceUp(), cards: faceUp },
  ].filter(({ cards }) => cards.length > 0);
}
