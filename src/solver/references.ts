import type { Seat } from '../core/game.js';
import { at } from '../core/lists.js';
import { playerWords } from '../engine/player-words.js';
import { english } from '../i18n/format.js';
import { card, type List, list, type PlayerRef, type Value } from '../i18n/message.js';
import { listWords } from '../i18n/words.js';
import { cardsOf, type Notes } from './notes.js';
import { proofWords } from './words.js';

/** A player in a sentence, marked if they share a name with a card. Notes never give two players one name. */
export function playerIn({ deck, players }: Pick<Notes, 'deck' | 'players'>, seat: Seat): PlayerRef {
  const { name } = at(players, seat);
  const isShared = [english(listWords.you()), ...cardsOf(deck)].some(
    (other) => other.toLowerCase() === name.toLowerCase(),
  );
  return { seat, name: isShared ? playerWords.numbered({ name, number: seat + 1 }) : name };
}

/** "The Clap" is "the Clap" in the middle of a sentence. */
export function cardInSentence(name: string): Value {
  const [, article, rest] = /^(The) (.+)/.exec(name) ?? [];
  return article && rest ? proofWords.cardWithArticle({ card: card(name), article, rest }) : card(name);
}

export function cardsInSentence(names: readonly string[], join: 'and' | 'or' = 'and'): List {
  return list(names.map(cardInSentence), join);
}

/** The cards of a suggestion or a solution: "Otto Iris, The Clap, Studio A". */
export function cardsTogether(names: readonly string[]): List {
  return list(names.map(card), 'commas');
}
