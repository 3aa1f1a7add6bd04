import { PACKS } from '../../../edition/limits.js';
import { tidyName } from '../../../formats/names.js';
import { cardsOf, type Draft, type Line, withArt } from './draft.js';
import { pairNames } from './same-name.js';

export interface NamedPhoto {
  /** Of its file. */
  readonly name: string;
  readonly picture: string;
}

/** Photos whose card was removed, or whose file was named after nobody. */
export function sparePhotos(draft: Draft): Line[] {
  return draft.shelf.filter((line) => line.picture);
}

function withSpare(draft: Draft, { name, picture }: NamedPhoto): Draft {
  const id = draft.lastId + 1;
  return { ...draft, lastId: id, shelf: [...draft.shelf, { id, name, picture }] };
}

export function withoutSpare(draft: Draft, id: number): Draft {
  return { ...draft, shelf: draft.shelf.map((line) => (line.id === id ? { ...line, picture: undefined } : line)) };
}

/** Any photo that the card had becomes a spare. */
export function withPhoto(draft: Draft, id: number, picture: string): Draft {
  return PACKS.reduce((next, pack) => {
    const card = draft[pack].find((line) => line.id === id);
    if (!card || card.picture === picture) return next;
    return withArt(card.picture ? withSpare(next, { name: card.name, picture: card.picture }) : next, pack, id, {
      picture,
    });
  }, draft);
}

/** "03_priyaRao (2).JPG" gives "priya Rao". A name such as "007" is left alone. */
function nameInFile(file: string): string {
  const words = tidyName(
    file
      .replace(/\.\w{2,5}$/, '')
      .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
      .replace(/[_.-]+/g, ' '),
  );
  return words.replace(/^\d+ (?=\p{L})| \(\d+\)$/gu, '');
}

/** Each photo goes to the card that its file is named after, or else is kept as a spare. */
export function withPhotos(draft: Draft, photos: readonly NamedPhoto[]): { draft: Draft; matched: number } {
  const cards = PACKS.flatMap((pack) => cardsOf(draft, pack));
  const named = photos.map(({ name, picture }) => ({ name: nameInFile(name), picture }));
  const pairs = pairNames(
    named.map(({ name }) => name),
    cards.map(({ name }) => name),
  );
  const placed = named.reduce((next, photo, index) => {
    const card = cards[pairs[index] ?? -1];
    if (card) return withPhoto(next, card.id, photo.picture);
    return next.shelf.some(({ picture }) => picture === photo.picture) ? next : withSpare(next, photo);
  }, draft);
  return { draft: placed, matched: pairs.filter((pair) => pair !== undefined).length };
}
