import { foldName } from '../../../formats/names.js';

function wordsIn(name: string): string[] {
  return (name.match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).map(foldName);
}

interface Spelling {
  readonly whole: string;
  readonly words: readonly string[];
}

const isWithin = (part: Spelling, whole: Spelling): boolean =>
  part.words.length > 0 && part.words.every((word) => whole.words.includes(word));

/** From the surest: "zoe_muller" and "Zoë Müller"; "Rao, Priya" and "Priya Rao"; "Tom" and "Old Tom". */
const LIKENESSES: readonly ((one: Spelling, other: Spelling) => boolean)[] = [
  (one, other) => one.whole === other.whole,
  (one, other) => isWithin(one, other) && isWithin(other, one),
  (one, other) => isWithin(one, other) || isWithin(other, one),
];

/** For each name, which of the others it can only be. Where two would do, as with "Tom" among two Toms, neither does. */
export function pairNames(names: readonly string[], others: readonly string[]): (number | undefined)[] {
  const spell = (name: string): Spelling => ({ whole: foldName(name), words: wordsIn(name) });
  const [left, right] = [names.map(spell), others.map(spell)];
  const pairs: (number | undefined)[] = names.map(() => undefined);
  for (const isLike of LIKENESSES) {
    const taken = new Set(pairs);
    const candidates = left.map((one, index) =>
      pairs[index] !== undefined || one.whole === ''
        ? []
        : right.flatMap((other, place) => (!taken.has(place) && isLike(one, other) ? place : [])),
    );
    const claims = candidates.flat();
    candidates.forEach(([only, second], index) => {
      if (only !== undefined && second === undefined && claims.indexOf(only) === claims.lastIndexOf(only))
        pairs[index] = only;
    });
  }
  return pairs;
}
