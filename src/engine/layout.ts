import { type Board, boardOf } from '../board/board.js';
import type { Seat } from '../core/game.js';
import { at } from '../core/lists.js';
import { type Deck, deckOf } from '../edition/edition.js';
import type { Setup } from './setup.js';

/** A set-up with its board and deck laid out, as the rules consult it. */
export interface Layout extends Setup {
  readonly board: Board;
  readonly deck: Deck;
}

export function layOut(setup: Setup): Layout {
  return { ...setup, board: boardOf(setup.edition), deck: deckOf(setup.edition) };
}

export function nameOf(setup: Pick<Setup, 'seats'>, seat: Seat): string {
  return at(setup.seats, seat).name;
}

/** The room of each weapon of the deck, or null unless the deal names exactly those weapons, each with a room. */
export function weaponRooms(deck: Deck, placed: Readonly<Record<string, string>>): string[] | null {
  const roomOfWeapon = new Map(Object.entries(placed));
  const rooms = deck.weapons.flatMap((weapon) => roomOfWeapon.get(weapon) ?? []);
  const whole = rooms.length === deck.weapons.length && roomOfWeapon.size === rooms.length;
  return whole && rooms.every((room) => deck.rooms.includes(room)) ? rooms : null;
}
