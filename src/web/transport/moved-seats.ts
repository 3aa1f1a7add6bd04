import type { PlayerId } from '../../protocol/table.js';
import { stored } from '../ui/storage.js';

const MOST_SEATS = 200;

export interface MovedSeat {
  readonly player: PlayerId;
  readonly token: string;
}

function isMovedSeat(data: unknown): data is MovedSeat {
  const { player, token } = Object(data) as Partial<MovedSeat>;
  return Number.isInteger(player) && typeof token === 'string';
}

/**
 * Seats that have gone to another device. Their tokens are kept but not shown, in case the move failed. A token
 * outlasts a rematch, so its mark does too.
 */
export const movedSeats = stored<readonly MovedSeat[]>({
  name: 'moved-seats',
  version: 1,
  fallback: [],
  read: (data) => (Array.isArray(data) ? data.filter(isMovedSeat) : undefined),
});

export function setAside(seat: MovedSeat): void {
  movedSeats.set([seat, ...movedSeats.get()].slice(0, MOST_SEATS));
}

export function bringBack(token: string): void {
  movedSeats.set(movedSeats.get().filter((seat) => seat.token !== token));
}

export function isMoved(token: string): boolean {
  return movedSeats.get().some((seat) => seat.token === token);
}
