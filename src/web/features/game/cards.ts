import type { Card, Edition } from '../../../edition/edition.js';

export type Kind = 'suspect' | 'weapon' | 'room';

export function findCard(edition: Edition, name: string): { readonly card: Card; readonly kind: Kind } {
  for (const kind of ['suspect', 'weapon', 'room'] as const) {
    const card = edition[`${kind}s`].find((other) => other.name === name);
    if (card) return { card, kind };
  }
  throw new Error(`The edition has no card called ${name}`);
}
