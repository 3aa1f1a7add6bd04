import { didYouMean } from '../../formats/did-you-mean.js';
import { quoted } from '../../formats/names.js';
import { asText, type Fields, type Path } from '../../formats/values.js';
import type { GameName } from '../edition.js';
import type { Pack } from '../limits.js';

/** Something wrong with an edition, placed so that a file's line, a sheet's cell or the editor's field can be found. */
export interface Fault {
  readonly path: Path;
  /** For a fault in the board, counted from 0. */
  readonly cell?: { readonly row: number; readonly column: number };
  /** The cause, then what to do. */
  readonly message: string;
}

/** What checking has found so far. Faults refuse an edition, and warnings do not. */
export interface Findings {
  readonly faults: Fault[];
  readonly warnings: Fault[];
}

const NOUNS: Readonly<Record<GameName, Readonly<Record<Pack, string>>>> = {
  clou: { suspects: 'suspect', weapons: 'weapon', rooms: 'room' },
  cthluedo: { suspects: 'cultist', weapons: 'weapon', rooms: 'location' },
};

/** What a game calls one card of a pack. */
export function nounOf(game: GameName, pack: Pack): string {
  return NOUNS[game][pack];
}

const OTHER_WORDS = new Map([
  ['cultists', 'suspects'],
  ['locations', 'rooms'],
  ['emblem', 'icon'],
  ['photo', 'picture'],
  ['image', 'picture'],
  ['map', 'board'],
]);
const MOST_STRAYS = 10;

/** A field that nothing reads is usually a slip, and ignoring it would lose what it holds. */
export function strayFields(fields: Fields, known: readonly string[], path: Path): Fault[] {
  return Object.keys(fields)
    .filter((key) => !known.includes(key))
    .slice(0, MOST_STRAYS)
    .map((key) => ({
      path: [...path, key],
      message: `There is no field called ${quoted(key)}.${
        didYouMean(OTHER_WORDS.get(key) ?? key, known) || ` Remove it, or use one of ${known.join(', ')}.`
      }`,
    }));
}

/** Line breaks, terminal codes, halves of characters, and the codes that turn the text after them around. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u2028\u2029\u202d\u202e\ufffe\uffff]/u;

/** One line of a user's text, or '' if there is none. Faulty text is kept, so that checking can go on. */
export function readLine(value: unknown, what: string, limit: number, path: Path, { faults }: Findings): string {
  if (value === undefined || value === null) return '';
  const text = asText(value)?.trim();
  if (text === undefined) {
    faults.push({ path, message: `The ${what} must be text. If it holds a colon or a bracket, put it in quotes.` });
    return '?';
  }
  if (text.length > 2 * limit || [...text].length > limit) {
    faults.push({ path, message: `The ${what} ${quoted(text)} is too long. Shorten it to ${limit} characters.` });
  } else if (UNPRINTABLE.test(text)) {
    faults.push({ path, message: `The ${what} ${quoted(text)} holds a line break or a control code. Remove it.` });
  }
  return text.slice(0, 2 * limit);
}
