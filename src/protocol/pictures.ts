import type { Card, Edition } from '../edition/edition.js';

/** The edition with each card's picture replaced, or taken away. */
export function withPictures(edition: Edition, pictureOf: (card: Card) => string | undefined): Edition {
  const redo = (cards: readonly Card[]): Card[] =>
    cards.map((card) => {
      const { picture: _, ...plain } = card;
      const picture = pictureOf(card);
      return picture === undefined ? plain : { ...plain, picture };
    });
  return { ...edition, suspects: redo(edition.suspects), weapons: redo(edition.weapons), rooms: redo(edition.rooms) };
}
