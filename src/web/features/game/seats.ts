import type { Place } from '../../../board/board.js';
import type { Seat, Viewer } from '../../../core/events.js';
import { at } from '../../../core/lists.js';
import { nameOf } from '../../../engine/layout.js';
import { player } from '../../../engine/players.js';
import type { Setup } from '../../../engine/setup.js';
import type { View } from '../../../games/registries/types.js';
import { card, type Value } from '../../../i18n/message.js';
import { seatWords } from './words.js';

export function viewerOf(view: View): Viewer {
  return view.me ?? 'public';
}

/** "Old Whateley (Bo)", or the name alone for a piece that nobody moves. */
export function namePiece(setup: Setup, piece: string, seat: Seat | null): Value {
  return seat === null ? card(piece) : seatWords.pieceAndPlayer({ piece: card(piece), who: player(setup, seat) });
}

/** The piece that a seat moves now, which a Mental Exchange changes. */
export function pieceOf(setup: Setup, view: View, seat: Seat): string {
  const piece = view.game === 'clou' ? view.seats[seat]?.piece : view.seats[seat]?.cultist;
  return piece ?? at(setup.seats, seat).piece;
}

export function seatOfPiece(setup: Setup, view: View, piece: string): Seat | null {
  const seat = setup.seats.findIndex((_, other) => pieceOf(setup, view, other) === piece);
  return seat < 0 ? null : seat;
}

export function placeOf(view: View, seat: Seat): Place | null {
  if (view.game === 'cthluedo') return view.seats[seat]?.place ?? null;
  return view.pieces.find(({ name }) => name === view.seats[seat]?.piece)?.place ?? null;
}

/** Out after a wrong accusation, or dead. */
export function isOut(view: View, seat: Seat): boolean {
  return view.game === 'clou' ? view.seats[seat]?.out === true : view.seats[seat]?.place === null;
}

/** Who is behind a piece, for a caption: "you", "Bo", or nothing for a spare. */
export function playerOf(setup: Setup, view: View, piece: string): string | null {
  const seat = seatOfPiece(setup, view, piece);
  if (seat === null) return null;
  return seat === view.me ? 'you' : nameOf(setup, seat);
}

/** "Old Whateley (Bo)". */
export function pieceAndPlayer(setup: Setup, view: View, piece: string): string {
  const player = playerOf(setup, view, piece);
  return player === null || player === piece ? piece : `${piece} (${player})`;
}
