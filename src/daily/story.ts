import { card, type Message } from '../i18n/message.js';
import { lotsFrom } from './setter/lots.js';
import { caseTitleWords, openingWords } from './story-words.js';

/** It comes from the seed alone, so it gives nothing away, and the home page can show it without setting the case. */
export function titleOf(seed: string): Message {
  return caseTitleWords[lotsFrom(`title ${seed}`).one(keysOf(caseTitleWords))]();
}

export function openingOf(seed: string): Message {
  return openingWords[lotsFrom(`opening ${seed}`).one(keysOf(openingWords))]({ victim: card('Colonel Mayonnaise') });
}

export function keysOf<Words extends object>(words: Words): (keyof Words)[] {
  return Object.keys(words) as (keyof Words)[];
}
