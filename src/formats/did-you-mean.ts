import { at, range } from '../core/lists.js';
import { english } from '../i18n/format.js';
import type { Message } from '../i18n/message.js';
import { foldName, quote } from './names.js';
import { quoteWords } from './words.js';

/** Letters added, dropped, changed or swapped with a neighbour. */
function editDistance(from: string, to: string): number {
  const rows = [range(to.length + 1)];
  for (let i = 1; i <= from.length; i++) {
    const above = at(rows, i - 1);
    const row = [i];
    for (let j = 1; j <= to.length; j++) {
      const changed = at(above, j - 1) + (from[i - 1] === to[j - 1] ? 0 : 1);
      const swapped = i > 1 && j > 1 && from[i - 1] === to[j - 2] && from[i - 2] === to[j - 1];
      row.push(
        Math.min(changed, at(above, j) + 1, at(row, j - 1) + 1, swapped ? at(at(rows, i - 2), j - 2) + 1 : i + j),
      );
    }
    rows.push(row);
  }
  return at(at(rows, from.length), to.length);
}

/** The name most like a mistyped or shortened one, if any is close. */
function nearestName(typed: string, names: readonly string[]): string | undefined {
  const wanted = foldName(typed.slice(0, 100));
  const tolerance = Math.max(1, Math.floor(wanted.length / 3));
  const distance = (name: string): number => {
    const folded = foldName(name.slice(0, 100));
    return Math.min(editDistance(wanted, folded), wanted.length > 2 && folded.includes(wanted) ? tolerance : Infinity);
  };
  // "Scarlett" is far from "Miss Scarlet", but near one of its words.
  const wordDistance = (name: string): number =>
    Math.min(
      ...name
        .slice(0, 100)
        .split(' ')
        .map((word) => editDistance(wanted, foldName(word))),
    );
  const nearestBy = (measure: (name: string) => number, most: number): string | undefined =>
    names
      .map((name) => ({ name, distance: measure(name) }))
      .filter((match) => match.distance <= most)
      .sort((a, b) => a.distance - b.distance)[0]?.name;
  return nearestBy(distance, tolerance) ?? nearestBy(wordDistance, Math.floor(wanted.length / 4));
}

/** `Did you mean "Rope"?`, if any name is close. It suits `sentences`. */
export function suggestName(typed: string, names: readonly string[]): Message | null {
  const nearest = nearestName(typed, names);
  return nearest === undefined ? null : quoteWords.didYouMean({ name: quote(nearest) });
}

export function didYouMean(typed: string, names: readonly string[]): string {
  const hint = suggestName(typed, names);
  return hint ? ` ${english(hint)}` : '';
}
