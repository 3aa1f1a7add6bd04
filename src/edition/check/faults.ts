import { suggestName } from '../../formats/did-you-mean.js';
import { quote } from '../../formats/names.js';
import { asText, type Fields, type Path } from '../../formats/values.js';
import { EDITION_STYLES } from '../../games/registries/edition-styles.js';
import { english } from '../../i18n/format.js';
import { type Message, sentences } from '../../i18n/message.js';
import type { GameName } from '../edition.js';
import type { Pack } from '../limits.js';
import type { Noun } from '../nouns.js';
import { editionWords } from './words.js';

/** Something wrong with an edition, placed so that a file's line, a sheet's cell or the editor's field can be found. */
export interface Fault {
  readonly path: Path;
  /** For a fault in the board, counted from 0. */
  readonly cell?: { readonly row: number; readonly column: number };
  /** The cause, then what to do. */
  readonly reason?: Message;
  /** `reason` in English, for programs. */
  readonly message: string;
}

export function fault(path: Path, reason: Message, cell?: Fault['cell']): Fault {
  return { path, ...(cell && { cell }), reason, message: english(reason) };
}

/** What checking has found so far. Faults refuse an edition, and warnings do not. */
export interface Findings {
  readonly faults: Fault[];
  readonly warnings: Fault[];
}

/** What a game calls one card of a pack. */
export function nounOf(game: GameName, pack: Pack): Noun {
  return EDITION_STYLES[game].nouns[pack];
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

/** A field that nothing reads is usually a typing mistake, and ignoring it would lose what it holds. */
export function strayFields(fields: Fields, known: readonly string[], path: Path): Fault[] {
  return Object.keys(fields)
    .filter((key) => !known.includes(key))
    .slice(0, MOST_STRAYS)
    .map((key) => {
      const advice =
        suggestName(OTHER_WORDS.get(key) ?? key, known) ?? editionWords.knownFields({ fields: known.join(', ') });
      return fault([...path, key], sentences(editionWords.unknownField({ name: quote(key) }), advice));
    });
}

/** Line breaks, terminal codes, halves of characters, and the codes that turn the text after them around. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u2028\u2029\u202d\u202e\ufffe\uffff]/u;

/** One line of a user's text, or '' if there is none. Faulty text is kept, so that checking can go on. */
export function readLine(
  value: unknown,
  field: string | Message,
  limit: number,
  path: Path,
  { faults }: Findings,
): string {
  if (value === undefined || value === null) return '';
  const text = asText(value)?.trim();
  if (text === undefined) {
    faults.push(fault(path, editionWords.notText({ field })));
    return '?';
  }
  if (text.length > 2 * limit || [...text].length > limit) {
    faults.push(fault(path, editionWords.tooLong({ field, text: quote(text), most: limit })));
  } else if (UNPRINTABLE.test(text)) {
    faults.push(fault(path, editionWords.unprintable({ field, text: quote(text) })));
  }
  return text.slice(0, 2 * limit);
}
