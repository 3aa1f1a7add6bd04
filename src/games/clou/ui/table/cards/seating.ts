import type { Seat } from '../../../../../core/events.js';

/** Below 1, seats are pushed from an ellipse towards its corners, which leaves the middle free for cards. */
const SQUARENESS = 0.55;

/** Where a seat is, from -1 to 1 each way. `nearest` sits at the foot, and play goes clockwise. */
export function spotOf(seat: Seat, nearest: Seat, seats: number): { readonly x: number; readonly y: number } {
  const angle = Math.PI / 2 + (2 * Math.PI * (seat - nearest)) / seats;
  const pushed = (along: number): number => Number((Math.sign(along) * Math.abs(along) ** SQUARENESS).toFixed(3));
  return { x: pushed(Math.cos(angle)), y: pushed(Math.sin(angle)) };
}

/** In units of the table's type size: what the felt needs, and a line beneath it. */
const FELT = { width: 27, height: 20 };
const LINE = 2.1;

/** The type size that fits a box, and how many earlier suggestions then fit under the felt. */
export function fitTable(
  width: number,
  height: number,
  seats: number,
  faceUp: boolean,
): { size: number; lines: number } {
  const needed = FELT.height + (faceUp ? LINE : 0);
  const roomy = Math.max(15, height / (needed + 3 * LINE));
  const size = Math.min(width / FELT.width, height / needed, roomy);
  return { size, lines: size > 0 ? Math.min(seats, Math.floor((height / size - needed) / LINE + 0.01)) : 0 };
}
