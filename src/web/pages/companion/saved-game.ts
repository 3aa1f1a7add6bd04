import type { Notes } from '../../../solver/notes.js';
import { NO_OWN_NOTES, type OwnNotes, ownNotesFrom } from '../../features/notebook/own-notes.js';
import { fieldsOf, isNotes, isText } from './stored-notes.js';

/** A change, and what undoing (or redoing) it brings back. The player's own notes come back only if the change replaced them. */
interface Revision {
  /** A `Deed`, unless another release stored it. */
  readonly deed: string;
  readonly notes: Notes;
  readonly jottings?: OwnNotes;
}

/** The game in hand, with its history of changes. */
export interface SavedGame {
  readonly notes: Notes | null;
  /** The player's own notes, under the name that browsers have stored them by. */
  readonly jottings: OwnNotes;
  readonly undo: readonly Revision[];
  readonly redo: readonly Revision[];
}

export const NO_GAME: SavedGame = { notes: null, jottings: NO_OWN_NOTES, undo: [], redo: [] };

const MOST_UNDONE = 50;
/** In characters: a fifth of what browsers let a site keep. */
const HISTORY_ROOM = 1_000_000;

function newest(revisions: readonly Revision[]): Revision[] {
  const size = JSON.stringify(revisions.at(-1) ?? '').length;
  return revisions.slice(-Math.min(MOST_UNDONE, Math.ceil(HISTORY_ROOM / size)));
}

function reversal(saved: SavedGame, { deed, jottings }: Revision): Revision[] {
  return saved.notes ? [{ deed, notes: saved.notes, jottings: jottings && saved.jottings }] : [];
}

function applied(saved: SavedGame, { notes, jottings = saved.jottings }: Revision): SavedGame {
  return { ...saved, notes, jottings };
}

export function revise(saved: SavedGame, revision: Revision): SavedGame {
  return { ...applied(saved, revision), undo: newest([...saved.undo, ...reversal(saved, revision)]), redo: [] };
}

export function travel(saved: SavedGame, way: 'undo' | 'redo'): SavedGame {
  const revision = saved[way].at(-1);
  if (!revision) return saved;
  const back = way === 'undo' ? 'redo' : 'undo';
  return {
    ...applied(saved, revision),
    [way]: saved[way].slice(0, -1),
    [back]: [...saved[back], ...reversal(saved, revision)],
  };
}

function revisionsFrom(data: unknown): Revision[] {
  return (Array.isArray(data) ? data : []).flatMap((item) => {
    const { deed, notes, jottings } = fieldsOf(item);
    return isText(deed) && isNotes(notes)
      ? [{ deed, notes, jottings: jottings ? ownNotesFrom(jottings) : undefined }]
      : [];
  });
}

export function savedGameFrom(data: unknown): SavedGame {
  const { notes, jottings, undo, redo } = fieldsOf(data);
  return {
    notes: isNotes(notes) ? notes : null,
    jottings: ownNotesFrom(jottings),
    undo: revisionsFrom(undo),
    redo: revisionsFrom(redo),
  };
}
