import { type Message, verbatim } from '../../../i18n/message.js';
import { deedWords } from './words.js';

const DEEDS = {
  'the new game': deedWords.newGame,
  'changing the set-up': deedWords.setUp,
  'the import': deedWords.import,
  'changing the face-down cards': deedWords.faceDown,
  'adding a fact': deedWords.addFact,
};
const NUMBERED_DEEDS = {
  turn: deedWords.turn,
  'correcting turn': deedWords.correctTurn,
  'deleting turn': deedWords.deleteTurn,
  'correcting fact': deedWords.correctFact,
  'deleting fact': deedWords.deleteFact,
};

/** A change that can be undone, by the code that browsers have stored it under. */
export type Deed = keyof typeof DEEDS | `${keyof typeof NUMBERED_DEEDS} ${number}`;

export function deedInWords(deed: string): Message {
  const [, kind, number] = /^(.*?)(?: (\d+))?$/s.exec(deed) ?? [];
  const words = Object.entries({ ...DEEDS, ...NUMBERED_DEEDS }).find(([code]) => code === kind)?.[1];
  return words ? words({ number: Number(number) }) : verbatim(deed);
}
