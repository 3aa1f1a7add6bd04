import type { Pack } from '../../../edition/limits.js';
import { nameKey } from '../../../formats/names.js';
import { type Draft, isNamed, type Line } from './draft.js';

const SHELF_SIZE = 40;

/** Which old line each new one is. The rules run from the surest to the least sure, and use no line twice. */
function identify(names: readonly string[], old: readonly Line[], shelf: readonly Line[]): (Line | undefined)[] {
  const found: (Line | undefined)[] = names.map(() => undefined);
  const used = new Set<number>();
  const isFree = (line: Line): boolean => !used.has(line.id);
  const match = (candidates: (name: string, index: number) => readonly (Line | undefined)[]): void => {
    names.forEach((name, index) => {
      found[index] ??= candidates(name, index).find((line) => line && isFree(line));
      used.add(found[index]?.id ?? -1);
    });
  };
  const called = (lines: readonly Line[]) => {
    const keys = lines.map((line) => nameKey(line.name));
    return (name: string): Line[] => {
      const key = nameKey(name);
      return key === '' ? [] : lines.filter((_, index) => keys[index] === key);
    };
  };
  const unmatched = (): string[] => names.filter((name, index) => !found[index] && name.trim() !== '');

  match((name, index) => (name.trim() !== '' && old[index]?.name === name ? [old[index]] : []));
  match(called(old));
  // One name gone and another come is a name being edited; a whole new list is other people.
  const gone = old.filter((line) => isFree(line) && isNamed(line));
  if (gone.length === 1 && unmatched().length <= 2) match((name) => (name.trim() === '' ? [] : gone));
  match(called(shelf));
  // A line that is emptied and filled again is being renamed.
  if (names.length === old.length && unmatched().length <= 1) match((_, index) => [old[index]]);
  return found;
}

/** The draft with one list as it has now been typed, a name to a line. */
export function retype(draft: Draft, pack: Pack, text: string): Draft {
  const names = text.split('\n');
  const found = identify(names, draft[pack], draft.shelf);
  let { lastId } = draft;
  const lines = names.map((name, index): Line => ({ ...(found[index] ?? { id: ++lastId }), name }));
  const kept = new Set(lines.filter(isNamed).map((line) => line.id));
  const shelf = [...draft[pack].filter(isNamed), ...draft.shelf].filter((line) => !kept.has(line.id));
  return { ...draft, [pack]: lines, shelf: shelf.slice(0, SHELF_SIZE), lastId };
}
