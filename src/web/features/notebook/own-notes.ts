import type { HelpLevel } from '../../../protocol/table.js';
import { isHelpLevel } from './help-levels.js';

export const MARKS = ['yes', 'no', 'maybe', 'one', 'two', 'three'] as const;
export type Mark = (typeof MARKS)[number];

/** By `cellKey`, so that marks stay put when a card or a player is renamed. */
export type Marks = Readonly<Record<string, Mark>>;

/** What a player has written in the notebook, as against what it fills in for them. */
export interface OwnNotes {
  /** The help that the player asked for; null for all that is allowed. */
  readonly level: HelpLevel | null;
  readonly marks: Marks;
  readonly text: string;
}

export const NO_OWN_NOTES: OwnNotes = { level: null, marks: {}, text: '' };

/** Even with every character escaped and every cell marked, this fits in what a server keeps for a seat. */
export const MAX_TEXT_LENGTH = 8000;

const FORMAT = 1;
const CELL_KEY = /^\d{1,2}:\d{1,2}$/;

export function cellKey(row: number, column: number): string {
  return `${row}:${column}`;
}

export function withMark(own: OwnNotes, key: string, mark: Mark | null): OwnNotes {
  const { [key]: _, ...others } = own.marks;
  return { ...own, marks: mark === null ? others : { ...others, [key]: mark } };
}

/** Keeps whatever is sound, and drops the rest. */
export function ownNotesFrom(data: unknown): OwnNotes {
  const { level, marks, text }: Record<string, unknown> = Object(data);
  const entries = marks !== null && typeof marks === 'object' ? Object.entries(marks) : [];
  return {
    level: isHelpLevel(level) ? level : null,
    marks: Object.fromEntries(entries.filter(([key, mark]) => CELL_KEY.test(key) && MARKS.includes(mark))),
    text: typeof text === 'string' ? text : '',
  };
}

/** Null if a newer release wrote them. Anything that is not in our form is kept as free notes. */
export function readOwnNotes(saved: string): OwnNotes | null {
  try {
    const data: Record<string, unknown> = Object(JSON.parse(saved));
    if (data.format === FORMAT) return ownNotesFrom(data);
    if (typeof data.format === 'number' && data.format > FORMAT) return null;
  } catch {
    // Not JSON, so it is plain text.
  }
  return { ...NO_OWN_NOTES, text: saved };
}

export function writeOwnNotes({ level, marks, text }: OwnNotes): string {
  const sorted = Object.entries(marks).sort(([one], [other]) => (one < other ? -1 : 1));
  return JSON.stringify({ format: FORMAT, level, marks: Object.fromEntries(sorted), text });
}

function mergeText(base: string, mine: string, theirs: string): string {
  if (mine === base) return theirs;
  if (theirs === base) return mine;
  const [old, own] = [new Set(base.split('\n')), mine.split('\n')];
  // A line that only begins one of mine was saved while it was being typed.
  const added = theirs.split('\n').filter((line) => !old.has(line) && !own.some((whole) => whole.startsWith(line)));
  return [mine, ...added].join('\n');
}

/** Joins what two devices each made of `base`. Where both changed a mark this one wins; both keep their words. */
export function mergeOwnNotes(base: OwnNotes, mine: OwnNotes, theirs: OwnNotes): OwnNotes {
  const changed = Object.keys({ ...base.marks, ...mine.marks }).filter((key) => base.marks[key] !== mine.marks[key]);
  return {
    level: mine.level === base.level ? theirs.level : mine.level,
    marks: changed.reduce((merged, key) => withMark(merged, key, mine.marks[key] ?? null), theirs).marks,
    text: mergeText(base.text, mine.text, theirs.text),
  };
}

/** The same for notes as they are saved. Those of a newer release are left as they are. */
export function mergeSaved(base: string, mine: string, theirs: string): string {
  const [from, own, other] = [base, mine, theirs].map(readOwnNotes);
  return own && other ? writeOwnNotes(mergeOwnNotes(from ?? NO_OWN_NOTES, own, other)) : theirs;
}
