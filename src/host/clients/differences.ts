import type { Change } from '../../protocol/messages.js';

type Fields = Readonly<Record<string, unknown>>;

function hasParts(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null;
}

/** Equality for JSON data. It runs on every view sent, for which Node's general comparison is too slow. */
export function sameData(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a)) {
    return Array.isArray(b) && a.length === b.length && a.every((item, index) => sameData(item, b[index]));
  }
  if (!hasParts(a) || !hasParts(b) || Array.isArray(b)) return false;
  let unmatched = 0;
  for (const key in a) {
    if (!sameData(a[key], b[key])) return false;
    unmatched++;
  }
  for (const _ in b) unmatched--;
  return unmatched === 0;
}

/** Of a list that keeps its length, only the items that differ are given: one piece moves, and thirteen stay. */
export function changesBetween<T extends object>(before: T | undefined, after: T): Change[] {
  const changes: Change[] = [];
  for (const field in after) {
    const was = before?.[field];
    const now = after[field];
    if (was === now) continue;
    if (Array.isArray(was) && Array.isArray(now) && was.length === now.length) {
      for (let index = 0; index < now.length; index++) {
        if (!sameData(was[index], now[index])) changes.push([field, now[index], index]);
      }
    } else if (!sameData(was, now)) changes.push([field, now]);
  }
  return changes;
}
