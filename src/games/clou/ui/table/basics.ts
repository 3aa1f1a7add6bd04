import type { Place } from '../../../../board/board.js';
import type { Seat } from '../../../../core/events.js';
import { at } from '../../../../core/lists.js';
import type { Setup } from '../../../../engine/setup.js';
import type { Basics } from '../../../../web/features/game/basics.js';
import { findCard } from '../../../../web/features/game/cards.js';
import type { ClouView } from '../../rules/types.js';

export function pieceOf(setup: Setup, view: ClouView, seat: Seat): string {
  return view.seats[seat]?.piece ?? at(setup.seats, seat).piece;
}

export function placeOf(view: ClouView, seat: Seat): Place | null {
  return view.pieces.find(({ name }) => name === view.seats[seat]?.piece)?.place ?? null;
}

export function isOut(view: ClouView, seat: Seat): boolean {
  return view.seats[seat]?.out === true;
}

const basics: Basics<ClouView> = {
  pieceOf,
  placeOf,
  isOut,
  printingOf(edition, name: string) {
    const { card, kind } = findCard(edition, name);
    return { card, pack: kind };
  },
};
export default basics;
