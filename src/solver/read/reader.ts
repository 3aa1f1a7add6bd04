import { accept, type Outcome, reasonOf, refuse } from '../../core/refusal.js';
import { type Fault, fault, readLine, strayFields } from '../../edition/check/faults.js';
import { MAX_NAME } from '../../edition/limits.js';
import { suggestName } from '../../formats/did-you-mean.js';
import { findName, nameKey, quote, tidyName } from '../../formats/names.js';
import { asText, type Fields, isFields, type Path } from '../../formats/values.js';
import { list, type Message, sentences } from '../../i18n/message.js';
import { cardMeant } from '../card-names.js';
import { notesFileWords } from './words.js';

export const MAX_FAULTS = 10;

type Kind = 'card' | 'player' | 'deck';

function nameMeant(typed: string, kind: Kind, names: readonly string[]): Outcome<string> {
  const name = findName(typed, names);
  if (name !== undefined) return accept(name);
  const help = suggestName(typed, names) ?? notesFileWords.choices({ names: list(names.map(quote), 'or') });
  return refuse('malformed', sentences(notesFileWords.unknown({ kind, name: quote(typed) }), help));
}

/** Reads the parts of a notes file. After a fault it gives a harmless value, so that further faults are found too. */
export class Reader {
  readonly faults: Fault[] = [];
  /** Matching loosely is slow, and a file repeats its names. */
  private readonly matches = new Map<readonly string[], Map<string, Outcome<string>>>();

  fault(path: Path, reason: Message): undefined {
    this.faults.push(fault(path, reason));
  }

  fields(value: unknown, known: readonly string[], path: Path, example: string): Fields | undefined {
    if (!isFields(value)) return this.fault(path, notesFileWords.notFields({ example }));
    const strays = strayFields(value, known, path);
    this.faults.push(...strays);
    return strays.length === 0 ? value : undefined;
  }

  /** Each item of a list that may be left out. */
  list<T>(value: unknown, path: Path, most: number, read: (item: unknown, path: Path) => T | undefined): T[] {
    const field = String(path.at(-1));
    if (value === undefined || value === null) return [];
    if (!Array.isArray(value)) return this.fault(path, notesFileWords.notList({ field })) ?? [];
    if (value.length > most)
      return this.fault(path, notesFileWords.longList({ field, count: value.length, most })) ?? [];
    const items: T[] = [];
    for (let index = 0; index < value.length && this.faults.length < MAX_FAULTS; index++) {
      const item = read(value[index], [...path, index]);
      if (item !== undefined) items.push(item);
    }
    return items;
  }

  /** A name that the file brings in. It must differ from those `taken`, to which it is added. */
  newName(value: unknown, kind: Exclude<Kind, 'deck'>, taken: Set<string>, path: Path): string | undefined {
    const name = tidyName(
      readLine(value, notesFileWords.nameOf({ kind }), MAX_NAME, path, { faults: this.faults, warnings: [] }),
    );
    if (name === '') return this.fault(path, notesFileWords.unnamed({ kind }));
    if (taken.has(nameKey(name))) return this.fault(path, notesFileWords.sameName({ kind, name: quote(name) }));
    taken.add(nameKey(name));
    return name;
  }

  /** The place in `names` of one that the file refers to. */
  known(value: unknown, kind: Kind, names: readonly string[], path: Path): number | undefined {
    const exact = typeof value === 'string' ? names.indexOf(value) : -1;
    if (exact >= 0) return exact;
    const typed = asText(value)?.slice(0, 4 * MAX_NAME);
    if (typed === undefined)
      return this.fault(
        path,
        notesFileWords.nameNeeded({ kind, field: String(path.findLast((step) => typeof step === 'string')) }),
      );
    const matches = this.matches.get(names) ?? new Map<string, Outcome<string>>();
    const match = matches.get(typed) ?? (kind === 'card' ? cardMeant(typed, names) : nameMeant(typed, kind, names));
    this.matches.set(names, matches.set(typed, match));
    return match.ok ? names.indexOf(match.value) : this.fault(path, reasonOf(match.refusal));
  }

  cards(value: unknown, deck: readonly string[], path: Path): string[] {
    const seen = new Set<number>();
    return this.list(value, path, deck.length, (item, place) => {
      const card = this.known(item, 'card', deck, place);
      if (card === undefined) return undefined;
      if (seen.has(card)) return this.fault(place, notesFileWords.listedTwice({ card: quote(deck[card] ?? '') }));
      seen.add(card);
      return deck[card];
    });
  }
}
