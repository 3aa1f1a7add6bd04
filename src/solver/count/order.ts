import { mapped } from '../mapped.js';
import { bitCount } from '../puzzle.js';

interface Group {
  readonly cards: readonly number[];
}

/**
 * Orders cards so that few demands are half dealt at once, since each such demand can double the number of states.
 * Cards with few possible owners come early, where they multiply the states least.
 */
export function orderCards(
  cards: readonly number[],
  demands: readonly (readonly Group[])[],
  owners: readonly number[],
): number[] {
  const cost = mapped(owners, (mask) => 0.25 * bitCount(mask));
  const groupsOf = mapped(owners, (): { readonly cards: readonly number[]; left: number }[] => []);
  const price = (size: number, left: number): number => (left === size ? 1 - 1 / size : -1 / left);
  for (const own of demands) {
    for (const demand of own) {
      const group = { cards: demand.cards, left: demand.cards.length };
      for (const card of group.cards) {
        groupsOf[card]?.push(group);
        (cost[card] as number) += price(group.left, group.left);
      }
    }
  }
  const order = [...cards];
  for (let next = 0; next < order.length; next++) {
    let best = next;
    for (let other = next + 1; other < order.length; other++) {
      if ((cost[order[other] as number] as number) < (cost[order[best] as number] as number)) best = other;
    }
    const card = order[best] as number;
    order[best] = order[next] as number;
    order[next] = card;
    for (const group of groupsOf[card] ?? []) {
      const change = price(group.cards.length, group.left - 1) - price(group.cards.length, group.left);
      group.left--;
      for (const other of group.cards) (cost[other] as number) += change;
    }
  }
  return order;
}
