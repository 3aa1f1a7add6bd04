import type { Card, Edition } from '../../../edition/edition.js';
import type { GameRecord } from '../../../record/record.js';
import { pack } from '../../ui/packed.js';

export function hasPhotos({ suspects, weapons, rooms }: Edition): boolean {
  return [...suspects, ...weapons, ...rooms].some(({ picture }) => picture);
}

function withoutPhotos(edition: Edition): Edition {
  const bare = (cards: readonly Card[]): Card[] => cards.map((card) => ({ ...card, picture: undefined }));
  return { ...edition, suspects: bare(edition.suspects), weapons: bare(edition.weapons), rooms: bare(edition.rooms) };
}

/** The path of a screen that opens this edition. No server sees it, since it is all in the fragment. */
export function editionPath(edition: Edition, screen: string = '/edition'): string {
  return `${screen}#edition=${pack(JSON.stringify(withoutPhotos(edition)))}`;
}

export function reviewPath(record: GameRecord): string {
  return `/review#game=${pack(JSON.stringify({ ...record, edition: withoutPhotos(record.edition) }))}`;
}
