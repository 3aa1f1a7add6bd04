import type { Place } from '../../../../board/board.js';
import type { Seat } from '../../../../core/events.js';
import { at } from '../../../../core/lists.js';
import type { Setup } from '../../../../engine/setup.js';
import { t } from '../../../../i18n/format.js';
import type { Value } from '../../../../i18n/message.js';
import type { Basics } from '../../../../web/features/game/basics.js';
import { findCard } from '../../../../web/features/game/cards.js';
import { namePiece } from '../../../../web/features/game/seats.js';
import { powerCard } from '../../art/powers.js';
import { powerEffect } from '../../rules/powers-text.js';
import type { CthluedoView, Power } from '../../rules/types.js';

/** A Power, or a How card, which has the same name as its Weapon. */
export type CthluedoFace = { readonly power: Power } | { readonly how: string };

/** A Mental Exchange changes it. */
export function pieceOf(setup: Setup, view: CthluedoView, seat: Seat): string {
  return view.seats[seat]?.cultist ?? at(setup.seats, seat).piece;
}

export function seatOfPiece(view: CthluedoView, piece: string): Seat | null {
  const seat = view.seats.findIndex(({ cultist }) => cultist === piece);
  return seat < 0 ? null : seat;
}

export function pieceAndPlayer(setup: Setup, view: CthluedoView, piece: string): Value {
  return namePiece(setup, piece, seatOfPiece(view, piece));
}

export function placeOf(view: CthluedoView, seat: Seat): Place | null {
  return view.seats[seat]?.place ?? null;
}

/** Dead. */
export function isOut(view: CthluedoView, seat: Seat): boolean {
  return view.seats[seat]?.place === null;
}

const PACKS = { suspect: 'who', weapon: 'weapon', room: 'where' } as const;

const basics: Basics<CthluedoView> = {
  pieceOf,
  placeOf,
  isOut,
  printingOf(edition, face) {
    if (typeof face === 'string') {
      const { card, kind } = findCard(edition, face);
      return { card, pack: PACKS[kind] };
    }
    if ('how' in face) return { card: findCard(edition, face.how).card, pack: 'how' };
    return { card: powerCard(face.power, t(powerEffect(face.power))), pack: 'power' };
  },
};
export default basics;
