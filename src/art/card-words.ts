import type { Card } from '../edition/edition.js';
import { english } from '../i18n/format.js';
import { type Message, verbatim } from '../i18n/message.js';
import type { GameArt } from './game-art.js';
import { builtInSitter } from './portrait/portrait.js';

/** Each is a whole sentence or two. */
export interface Story {
  readonly story: Message;
  readonly motive: Message;
}

/** What is said of a game's built-in cards, by the key of a card's name. An edition holds only the English flavour. */
export interface CardWords {
  flavour(key: string): Message | undefined;
  story(key: string): Story | undefined;
}

export function hasKey<Words extends object>(words: Words, key: string): key is keyof Words & string {
  return Object.hasOwn(words, key);
}

/** "Hal F. Apple" is `halFApple`. */
function keyOf({ name }: Card): string {
  return name.replace(/[^a-z]/gi, '').replace(/^./, (first) => first.toLowerCase());
}

/** A card's line of flavour: a built-in line can be translated, and a user's own stays as it was typed. */
export function flavourOf(art: GameArt, card: Card): Message | undefined {
  if (!card.text) return undefined;
  const ours = art.words.flavour(keyOf(card));
  return ours && english(ours) === card.text ? ours : verbatim(card.text);
}

/** Only the built-in suspects have one. */
export function storyOf(art: GameArt, card: Card): Story | undefined {
  return builtInSitter(card) && art.words.story(keyOf(card));
}
