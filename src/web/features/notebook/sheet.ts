import type { Message, Value } from '../../../i18n/message.js';
import type { Verdict } from '../../../solver/answers.js';
import { cellWords } from './words.js';

/** What the notebook itself has written in one box of the grid. */
export interface Cell {
  readonly verdict: Verdict;
  /** For an open cell, if odds are allowed. */
  readonly chance?: number;
  /** Small print: the turns on which this may have been the card shown, or a place in a pile. */
  readonly tags?: readonly string[];
  /** I have shown my card to this player. */
  readonly shown?: boolean;
  /** All of that in words. */
  readonly words: Message;
}

export interface Column {
  readonly name: Value;
  /** The suspect or location whose emblem heads the column. */
  readonly emblem?: string;
  /** Under the name, and the same for a screen reader. */
  readonly tally?: { readonly short: string; readonly words: Message };
  readonly role?: 'envelope' | 'mine' | 'faceDown';
}

export interface Row {
  readonly card: string;
  /** Nobody can hold it: it lies face up. */
  readonly aside?: boolean;
  readonly cells: readonly Cell[];
}

export interface Sheet {
  readonly caption: Message;
  readonly columns: readonly Column[];
  readonly groups: readonly { readonly title: Message; readonly rows: readonly Row[] }[];
}

export const BLANK: Cell = { verdict: 'open', words: cellWords.unknown() };

function letters(word: string): string[] {
  return word.match(/\P{M}\p{M}*/gu) ?? [];
}

/** At most `room` letters for each name, no two alike, for columns too narrow for more. */
export function shortNames(names: readonly string[], room: number): string[] {
  const wordsOf = (name: string): string[][] =>
    name
      .replace(/^the\s+/i, '')
      .replace(/(\S)\s+\(.*\)$/, '$1')
      .split(/\s+/)
      .map(letters);
  const start = (name: string): string[] => wordsOf(name)[0] ?? [];
  const ways: ((name: string, index: number) => readonly (string | undefined)[])[] = [
    (name) => (letters(name).length <= room ? [name] : start(name).slice(0, room)),
    (name) => {
      const last = wordsOf(name).at(-1) ?? [];
      // A bare number under "Player 4" would read as the size of a hand.
      return (/^\d+$/.test(last.join('')) && wordsOf(name).length > 1 ? [start(name)[0], ...last] : last).slice(
        0,
        room,
      );
    },
    (name) => [...start(name).slice(0, room - 1), letters(name).at(-1)],
    (name, index) => [...start(name).slice(0, room - 1), String(index + 1)],
  ];
  return ways.reduce<string[]>(
    (shorts, way) =>
      names.map((name, index) => {
        const short = shorts[index];
        const unique = short && shorts.indexOf(short) === shorts.lastIndexOf(short);
        return unique ? short : way(name, index).join('');
      }),
    [],
  );
}
