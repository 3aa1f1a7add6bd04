import type { Seat, Viewer } from '../../../core/events.js';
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
