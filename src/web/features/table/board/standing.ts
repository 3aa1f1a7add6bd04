import { type BoardGeometry, CELL, cellCentre } from '../../../../art/geometry.js';
import { type Slot, slotsIn } from '../../../../art/slots.js';
import { type Place, roomOf, squareCell, squareOf } from '../../../../board/board.js';
import { at } from '../../../../core/lists.js';
import type { View } from '../../../../games/registries/types.js';

/** Something that stands on the board, and where. */
export interface Standing extends Slot {
  /** A card's name, or for a pile its location's. */
  readonly name: string;
  readonly kind: 'piece' | 'spare' | 'weapon' | 'pile';
}

type Placed = Pick<Standing, 'name' | 'kind'> & { readonly place: Place | null };

function thingsOf(view: View): Placed[] {
  if (view.game === 'cthluedo') {
    return [
      ...view.piles.flatMap(({ room, cards }): Placed[] =>
        cards > 0 ? [{ name: room, kind: 'pile', place: { room } }] : [],
      ),
      ...view.seats.map(({ cultist, place }): Placed => ({ name: cultist, kind: 'piece', place })),
    ];
  }
  const played = view.seats.map(({ piece }) => piece);
  return [
    ...view.pieces.map(({ name, place }): Placed => ({ name, kind: played.includes(name) ? 'piece' : 'spare', place })),
    ...view.weapons.map(({ name, room }): Placed => ({ name, kind: 'weapon', place: { room } })),
  ];
}

/** Every piece, token and pile, in an order that stays the same from move to move. */
export function standingsOf({ board, rooms, centre }: BoardGeometry, view: View): Standing[] {
  const things = thingsOf(view);
  const slots = new Map<Placed, Slot>();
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
    return slot ? { name: thing.name, kind: thing.kind, ...slot } : [];
  });
}
