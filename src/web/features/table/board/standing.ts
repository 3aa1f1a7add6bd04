import { type BoardGeometry, CELL, cellCentre } from '../../../../art/geometry.js';
import { type Slot, slotsIn } from '../../../../art/slots.js';
import { type Place, roomOf, squareCell, squareOf } from '../../../../board/board.js';
import { at } from '../../../../core/lists.js';
import type { Value } from '../../../../i18n/message.js';

/** Something on the board. Its `name` is a card's, or for a pile any that nothing else has. */
export type Thing = {
  readonly name: string;
  readonly place: Place | null;
  readonly title: Value;
  /** The viewer is after it. */
  readonly sought?: boolean;
  readonly threatened?: boolean;
} & ({ readonly kind: 'piece' | 'spare' | 'token' } | { readonly kind: 'pile'; readonly count: number });

/** A thing, and the spot that it stands on. */
export type Standing = Thing & Slot;

export function standingsOf({ board, rooms, centre }: BoardGeometry, things: readonly Thing[]): Standing[] {
  const slots = new Map<Thing, Slot>();
  [...rooms, centre].forEach((area, index) => {
    const inside = things.filter(({ place }) =>
      area === centre ? place === 'centre' : roomOf(place) === board.rooms[index],
    );
    if (inside.length === 0) return;
    const places = slotsIn(area, inside.length);
    inside.forEach((thing, order) => void slots.set(thing, at(places, order)));
  });
  return things.flatMap((thing) => {
    const square = squareOf(thing.place);
    const slot =
      square === null ? slots.get(thing) : { ...cellCentre(board, squareCell(board, square)), size: CELL * 1.1 };
    return slot ? { ...thing, ...slot } : [];
  });
}
