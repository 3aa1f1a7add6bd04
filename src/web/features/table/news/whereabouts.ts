import { type Board, type Place, roomOf, squareOf } from '../../../../board/board.js';
import { distancesFrom } from '../../../../board/distances.js';
import type { Seat } from '../../../../core/game.js';
import { at, counted, listInWords } from '../../../../core/lists.js';
import { nameOf } from '../../../../engine/layout.js';
import type { Setup } from '../../../../engine/setup.js';
import { describePlace } from '../../../../engine/voice.js';
import { passageFrom } from '../../../../games/clou/rules/turns.js';
import type { View } from '../../../../games/registries/types.js';
import { isOut, pieceOf, placeOf, seatOfPiece } from '../../game/seats.js';
import { describeSquare } from '../actions/destinations.js';

function locate(board: Board, place: Place | null): string {
  const square = squareOf(place);
  return square === null ? describePlace(place) : `on ${describeSquare(board, square)}`;
}

function describeSeat(setup: Setup, board: Board, view: View, seat: Seat): string {
  const piece = pieceOf(setup, view, seat);
  const name = nameOf(setup, seat);
  const subject = seat === view.me ? `You (${piece}) are` : `${name}${name === piece ? '' : ` (${piece})`} is`;
  const place = locate(board, placeOf(view, seat));
  if (view.game === 'clou') return `${subject} ${isOut(view, seat) ? 'out, and ' : ''}${place}.`;
  const held = [view.seats[seat]?.hasWeapon && 'a Weapon', view.seats[seat]?.hasPower && 'a Power'];
  const cards = listInWords(held.filter((card) => typeof card === 'string'));
  return `${subject} ${isOut(view, seat) ? 'dead' : place}${cards && `, with ${cards}`}.`;
}

/** A line for each seat, the viewer's first. */
export function whereIsEveryone(setup: Setup, board: Board, view: View): string[] {
  return setup.seats.map((_, step) => describeSeat(setup, board, view, ((view.me ?? 0) + step) % setup.seats.length));
}

function contentsOf(setup: Setup, view: View, room: string): string[] {
  if (view.game === 'cthluedo') {
    const cards = view.piles.find((pile) => pile.room === room)?.cards ?? 0;
    return [cards === 0 ? 'no cards' : counted(cards, 'face-down card')];
  }
  const spares = view.pieces.filter(
    ({ name, place }) => roomOf(place) === room && seatOfPiece(setup, view, name) === null,
  );
  const passage = passageFrom(setup.edition.passages, room);
  return [
    ...[...spares, ...view.weapons.filter((weapon) => weapon.room === room)].map(({ name }) => name),
    ...(passage === null ? [] : [`a secret passage to ${passage}`]),
  ];
}

/** A line for each room: how far it is from the viewer, and what lies there. */
export function whatIsWhere(setup: Setup, board: Board, view: View): string[] {
  const from = view.me === null ? null : placeOf(view, view.me);
  const distances = from && distancesFrom(board, from).rooms;
  return board.rooms.map((room, index) => {
    const steps = distances && at(distances, index);
    const away =
      steps === 0 ? ', where you are' : steps && Number.isFinite(steps) ? `, ${counted(steps, 'step')} away` : '';
    return `${room}${away}: ${listInWords(contentsOf(setup, view, room)) || 'nothing'}.`;
  });
}
