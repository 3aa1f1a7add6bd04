import { type Place, roomOf } from '../board/board.js';
import type { Seat, Viewer } from '../core/game.js';
import { nameOf } from './layout.js';
import type { Setup } from './setup.js';
import type { WalkEvent } from './walk-moves.js';

/** Speaks of the seats to one viewer, who is "you". */
export interface Voice {
  isMe(seat: Seat): boolean;
  /** To begin a sentence: "You" or "Ann". */
  subject(seat: Seat): string;
  /** Within a sentence: "you" or "Ann". */
  object(seat: Seat): string;
  /** "your" or "Ann's". */
  possessive(seat: Seat): string;
}

export function voiceFor(setup: Setup, viewer: Viewer): Voice {
  const or =
    (mine: string, ending = ''): ((seat: Seat) => string) =>
    (seat) =>
      seat === viewer ? mine : nameOf(setup, seat) + ending;
  return { isMe: (seat) => seat === viewer, subject: or('You'), object: or('you'), possessive: or('your', "'s") };
}

/** "in Studio A", "on square F6", "in the centre". */
export function describePlace(place: Place | null): string {
  if (place === null) return 'off the board';
  if (place === 'centre') return 'in the centre';
  return 'room' in place ? `in ${place.room}` : `on square ${place.square}`;
}

export function describeWalk(voice: Voice, event: WalkEvent): string {
  const who = voice.subject(event.seat);
  switch (event.type) {
    case 'turn':
      return voice.isMe(event.seat) ? 'Your turn.' : `${voice.possessive(event.seat)} turn.`;
    case 'threw':
      return `${who} threw ${event.dice[0] + event.dice[1]} (${event.dice[0]} and ${event.dice[1]}).`;
    case 'moved': {
      const room = roomOf(event.to);
      return room === null ? `${who} stopped ${describePlace(event.to)}.` : `${who} entered ${room}.`;
    }
    case 'stuck':
      return `${who} had no step to take, and stayed put.`;
  }
}
