import type { Notes } from '../../../solver/notes.js';
import { type Jottings, jottingsFrom, NO_JOTTINGS } from '../../features/notebook/jottings.js';
import { fieldsOf, isNotes, isText } from './stored-notes.js';

/** A change, and what undoing (or redoing) it brings back. Jottings come back only if the change replaced them. */
interface Revision {
  /** "deleting turn 3". */
  readonly deed: string;
  readonly notes: Notes;
  readonly jottings?: Jottings;
}

/** The game in hand, with its history of changes. */
export interface Casebook {
  readonly notes: Notes | null;
  readonly jottings: Jottings;
  readonly undo: readonly Revision[];
  readonly redo: readonly Revision[];
}

export const EMPTY_CASEBOOK: Casebook = { notes: null, jottings: NO_JOTTINGS, undo: [], redo: [] };

const MOST_UNDONE = 50;
/** In characters: a fifth of what browsers let a site keep. */
const HISTORY_ROOM = 1_000_000;

function newest(revisions: readonly Revision[]): Revision[] {
  const size = JSON.stringify(revisions.at(-1) ?? '').length;
  return revisions.slice(-Math.min(MOST_UNDONE, Math.ceil(HISTORY_ROOM / size)));
}

function reversal(book: Casebook, { deed, jottings }: Revision): Revision[] {
  return book.notes ? [{ deed, notes: book.notes, jottings: jottings && book.jottings }] : [];
}

function applied(book: Casebook, { notes, jottings = book.jottings }: Revision): Casebook {
  return { ...book, notes, jottings };
}

export function revise(book: Casebook, revision: Revision): Casebook {
  return { ...applied(book, revision), undo: newest([...book.undo, ...reversal(book, revision)]), redo: [] };
}

export function travel(book: Casebook, way: 'undo' | 'redo'): Casebook {
  const revision = book[way].at(-1);
  if (!revision) return book;
  const back = way === 'undo' ? 'redo' : 'undo';
  return {
    ...applied(book, revision),
    [way]: book[way].slice(0, -1),
    [back]: [...book[back], ...reversal(book, revision)],
  };
}

function revisionsFrom(data: unknown): Revision[] {
  return (Array.isArray(data) ? data : []).flatMap((item) => {
    const { deed, notes, jottings } = fieldsOf(item);
    return isText(deed) && isNotes(notes)
      ? [{ deed, notes, jottings: jottings ? jottingsFrom(jottings) : undefined }]
      : [];
  });
}

export function casebookFrom(data: unknown): Casebook {
  const { notes, jottings, undo, redo } = fieldsOf(data);
  return {
    notes: isNotes(notes) ? notes : null,
    jottings: jottingsFrom(jottings),
    undo: revisionsFrom(undo),
    redo: revisionsFrom(redo),
  };
}
