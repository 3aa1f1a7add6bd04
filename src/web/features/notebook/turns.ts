import { card, list, type Message, sentences } from '../../../i18n/message.js';
import { type Notes, passersIn, showsIn, type Turn } from '../../../solver/notes.js';
import { cardsTogether, playerIn } from '../../../solver/references.js';
import { turnWords } from './words.js';

export function cardsNamedIn(turn: Turn): readonly string[] {
  return 'suggests' in turn ? turn.suggests : turn.accuses;
}

/** "Ann suggested Mr. Green, Wrench, Library." */
export function turnInWords(notes: Notes, turn: Turn): Message {
  const words = 'suggests' in turn ? turnWords.suggested : turnWords.accused;
  return words({ who: playerIn(notes, turn.by), cards: cardsTogether(cardsNamedIn(turn)) });
}

/** "Bo passed. Cy showed Wrench." An accusation has no answer. */
export function answerTo(notes: Notes, turn: Turn): Message {
  if (!('suggests' in turn)) return sentences();
  if (turn.shownBy === null) return turnWords.nobodyShowed();
  const passed = passersIn(notes.players.length, turn).map((seat) => playerIn(notes, seat));
  return sentences(
    passed.length > 0 && turnWords.passed({ players: { ...list(passed), opens: true } }),
    ...showsIn(turn).map(({ seat, card: shown }) => {
      const who = playerIn(notes, seat);
      return shown === undefined ? turnWords.showedUnseen({ who }) : turnWords.showed({ who, card: card(shown) });
    }),
  );
}
