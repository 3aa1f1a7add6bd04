import type { Pack } from '../../../edition/limits.js';
import { foldName, nameKey } from '../../../formats/names.js';
import { type Draft, isNamed, type Line } from './draft.js';
import { pairNames } from './same-name.js';

/** Of removed lines that have only a name. One with a photo or other art is never forgotten. */
const MOST_REMEMBERED = 60;

/** Typing in a line renames its card. In a list that is pasted, a new name is someone else. */
export type How = 'typed' | 'pasted';

const hasArt = (line: Line): boolean => Object.entries(line).filter(([, value]) => value).length > 2;

/** "Rob" and "Robert", or a line and its first half. */
function isLengthened(one: string, other: string): boolean {
  const [a, b] = [foldName(one), foldName(other)];
  return a !== '' && b !== '' && (a.startsWith(b) || b.startsWith(a)) && !/\d$/.test(a + b);
}

/** Which old line each new one is. The rules run from the surest to the least sure, and use no line twice. */
function identify(
  names: readonly string[],
  old: readonly Line[],
  shelf: readonly Line[],
  how: How,
): (Line | undefined)[] {
  const found: (Line | undefined)[] = names.map(() => undefined);
  const used = new Set<number>();
  const isFree = (line: Line | undefined): line is Line => line !== undefined && !used.has(line.id);
  const match = (candidates: (name: string, index: number) => readonly (Line | undefined)[]): void => {
    names.forEach((name, index) => {
      if (name.trim() !== '') found[index] ??= candidates(name, index).find(isFree);
      used.add(found[index]?.id ?? -1);
    });
  };
  const called = (lines: readonly Line[]) => {
    const keys = lines.map((line) => nameKey(line.name));
    return (name: string): Line[] => {
      const key = nameKey(name);
      return lines.filter((_, index) => keys[index] === key);
    };
  };
  const calledAlike = (lines: readonly Line[]) => {
    const free = lines.filter(isFree);
    const pairs = pairNames(
      names.map((name, index) => (found[index] ? '' : name)),
      free.map((line) => line.name),
    );
    return (_: string, index: number) => [free[pairs[index] ?? -1]];
  };
  const changed = names.filter((name, index) => name !== old[index]?.name).length;
  const isInOneLine = how === 'typed' && names.length === old.length && changed === 1;

  match((name, index) => (old[index]?.name === name ? [old[index]] : []));
  if (isInOneLine) match((_, index) => old.slice(index, index + 1).filter(isNamed));
  match(called(old));
  match(called(shelf));
  if (!isInOneLine) {
    match(calledAlike(old));
    match(calledAlike(shelf.filter(hasArt)));
    match((name, index) => old.slice(index, index + 1).filter((line) => isLengthened(line.name, name)));
  }
  // A line that is emptied keeps its card, so that filling it again is a renaming.
  return found.map((line, index) => line ?? (isInOneLine && isFree(old[index]) ? old[index] : undefined));
}

/** The draft with one list as it now reads, a name to a line. */
export function retype(draft: Draft, pack: Pack, text: string, how: How = 'typed'): Draft {
  const names = text.split('\n');
  // An emptied line's card is on the shelf, and may have been taken from there since.
  const old = draft[pack].map((line) => {
    const shelved = isNamed(line) ? line : draft.shelf.find(({ id }) => id === line.id);
    return shelved && { ...shelved, name: line.name };
  });
  let { lastId } = draft;
  const known = old.map((line, index) => line ?? { id: ++lastId, name: draft[pack][index]?.name ?? '' });
  const found = identify(names, known, draft.shelf, how);
  const lines = names.map((name, index): Line => {
    const line = found[index] ?? { id: ++lastId };
    return name.trim() === '' ? { id: line.id, name } : { ...line, name };
  });
  const kept = new Set(lines.filter(isNamed).map((line) => line.id));
  const shelf = [...draft[pack].filter(isNamed), ...draft.shelf]
    .filter((line) => !kept.has(line.id))
    .filter((line, index) => index < MOST_REMEMBERED || hasArt(line));
  return { ...draft, [pack]: lines, shelf, lastId };
}

/** Once typing has stopped, a name that was removed and typed again gets its art back. Sooner, "Anna" would take Ann's. */
export function withArtRecalled(draft: Draft, pack: Pack): Draft {
  const shelf = new Set(draft.shelf);
  const lines = draft[pack].map((line) => {
    const earlier = [...shelf].find((other) => hasArt(other) && nameKey(other.name) === nameKey(line.name));
    if (!earlier || hasArt(line) || !isNamed(line)) return line;
    shelf.delete(earlier);
    return { ...earlier, id: line.id, name: line.name };
  });
  return shelf.size === draft.shelf.length ? draft : { ...draft, [pack]: lines, shelf: [...shelf] };
}
