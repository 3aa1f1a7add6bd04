import { pick, type Random } from '../core/random.js';

const TOLERANCE = 1e-9;

/** The item that scores highest, with lots drawn among equals. Undefined only if there are no items. */
export function best<T>(items: readonly T[], score: (item: T) => number, random: Random): T | undefined {
  let leaders: T[] = [];
  let top = Number.NEGATIVE_INFINITY;
  for (const item of items) {
    const value = score(item);
    if (value > top + TOLERANCE) [leaders, top] = [[item], value];
    else if (value >= top - TOLERANCE) leaders.push(item);
  }
  return leaders.length > 1 ? pick(leaders, random) : leaders[0];
}

/** The first option of a type, if there is one. */
export function offered<Offer extends { readonly type: string }, Type extends Offer['type']>(
  options: readonly Offer[],
  type: Type,
): Extract<Offer, { readonly type: Type }> | undefined {
  return options.find((option): option is Extract<Offer, { readonly type: Type }> => option.type === type);
}
