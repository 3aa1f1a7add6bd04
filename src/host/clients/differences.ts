import { sameData } from '../../core/same-data.js';
import type { Change } from '../../protocol/messages.js';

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
