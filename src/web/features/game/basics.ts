import type { Pack } from '../../../art/card.js';
import type { Place } from '../../../board/board.js';
import type { Seat } from '../../../core/events.js';
import type { Card, Edition } from '../../../edition/edition.js';
import type { Setup } from '../../../engine/setup.js';
import type { View } from '../../../games/registries/types.js';
import type { Face } from './games.js';

/** What any screen asks of a game in order to show its players and cards. */
export interface Basics<GameView extends View = View> {
  /** The piece that a seat moves now. */
  pieceOf(setup: Setup, view: GameView, seat: Seat): string;
  /** Null while off the board. */
  placeOf(view: GameView, seat: Seat): Place | null;
  /** The seat takes no more turns, for now or for good. */
  isOut(view: GameView, seat: Seat): boolean;
  /** The card to draw for a face, and the pack that it is printed as. */
  printingOf(edition: Edition, face: Face): { readonly card: Card; readonly pack: Pack };
}
