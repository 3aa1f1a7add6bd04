import { boardOf, squareOf } from '../../../../board/board.js';
import { distancesFrom } from '../../../../board/distances.js';
import { at } from '../../../../core/lists.js';
import { player } from '../../../../engine/players.js';
import type { Setup } from '../../../../engine/setup.js';
import { tellPlace } from '../../../../engine/wording.js';
import type { View } from '../../../../games/registries/types.js';
import type { Message } from '../../../../i18n/message.js';
import { card, list } from '../../../../i18n/message.js';
import { tellSquare } from '../actions/destinations.js';
import type { GameScreen } from '../game-screen.js';
import { newsWords } from '../words.js';

/** A line for each seat, the viewer's first. */
export function whereIsEveryone(screen: GameScreen, setup: Setup, view: View): Message[] {
  return setup.seats.map((_, step) => {
    const seat = ((view.me ?? 0) + step) % setup.seats.length;
    const place = screen.placeOf(view, seat);
    const square = squareOf(place);
    return screen.tellSeat(view, seat, {
      who: player(setup, seat),
      piece: card(screen.pieceOf(setup, view, seat)),
      place:
        square === null ? tellPlace(place) : newsWords.onSquare({ square: tellSquare(boardOf(setup.edition), square) }),
    });
  });
}

/** A line for each room: how far it is from the viewer, and what lies there. */
export function whatIsWhere(screen: GameScreen, setup: Setup, view: View): Message[] {
  const board = boardOf(setup.edition);
  const from = view.me === null ? null : screen.placeOf(view, view.me);
  const distances = from && distancesFrom(board, from).rooms;
  return board.rooms.map((room, index) => {
    const things = screen.contentsOf(setup, view, room);
    const said = { room: card(room), contents: things.length > 0 ? list(things) : newsWords.nothing() };
    const steps = distances ? at(distances, index) : Number.POSITIVE_INFINITY;
    if (steps === 0) return newsWords.roomHere(said);
    return Number.isFinite(steps) ? newsWords.roomAway({ ...said, steps }) : newsWords.room(said);
  });
}
