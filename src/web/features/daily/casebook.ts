import { type Day, daysAfter, readDay } from '../../../daily/dates.js';
import { stored } from '../../ui/storage.js';

/** How far the player has come with one case. */
export interface Progress {
  readonly pins: readonly number[];
  /** Pencil marks: for each card, a bit for each holder crossed out. */
  readonly marks: readonly number[];
  /** What happened, in order: `p` for a pin, `r` for a refused one, `h` for a hint. */
  readonly trail: string;
  readonly seconds: number;
  readonly solvedOn?: Day;
}

/** By a daily case's date, or by another case's key. */
export type Casebook = Readonly<Record<string, Progress>>;

export const UNBEGUN: Progress = { pins: [], marks: [], trail: '', seconds: 0 };
export const LESSON = 'lesson';
const MOST_OTHER_CASES = 30;

function isProgress(entry: Partial<Progress> | null): boolean {
  const areNumbers = (items: unknown): boolean => Array.isArray(items) && items.every(Number.isInteger);
  return (
    areNumbers(entry?.pins) &&
    areNumbers(entry?.marks) &&
    typeof entry?.trail === 'string' &&
    typeof entry.seconds === 'number'
  );
}

export const casebook = stored<Casebook>({
  name: 'cases',
  version: 1,
  fallback: {},
  read: (data) => Object.fromEntries(Object.entries(data as Casebook).filter(([, entry]) => isProgress(entry))),
});

/** Every daily case is kept, and the latest of the others. False if the browser would not keep it. */
export function note(key: string, change: (progress: Progress) => Partial<Progress>): boolean {
  const { [key]: before = UNBEGUN, ...rest } = casebook.get();
  const others = Object.keys(rest).filter((each) => each !== LESSON && !readDay(each));
  const kept = Object.entries(rest).filter(([each]) => !others.slice(0, -MOST_OTHER_CASES).includes(each));
  return casebook.set({ ...Object.fromEntries(kept), [key]: { ...before, ...change(before) } });
}

export function countOf({ trail }: Progress, event: 'r' | 'h'): number {
  return trail.split(event).length - 1;
}

/** Days running on which the day's own case was solved. Today's can still be, so it breaks nothing yet. */
export function streakOf(book: Casebook, today: Day): number {
  const counts = (day: Day): boolean => (book[day]?.solvedOn ?? '9') <= day;
  let days = 0;
  for (let day = counts(today) ? today : daysAfter(today, -1); counts(day); day = daysAfter(day, -1)) days++;
  return days;
}
