import { at } from '../core/lists.js';
import { card, type Message } from '../i18n/message.js';
import type { Board } from './board.js';
import { distancesFrom } from './distances.js';
import { fairnessWords } from './words.js';

/** How well a room is placed, in steps along the corridors. Passages are a bonus, and are not counted. */
export interface RoomAccess {
  readonly room: string;
  readonly doors: number;
  /** To the nearest other room. */
  readonly nearest: number;
  /** To the other rooms, on average. */
  readonly average: number;
  /** Infinity if there is no centre. */
  readonly fromCentre: number;
}

/** The usual throw of two dice. */
const THROW = 7;
/** The nearest room is one good throw away. */
const MAX_NEAREST = 10;
/** The most remote room's average walk, over that of the best placed. */
const MAX_REMOTENESS = 1.5;
/** No location is nearer to the cultists' start than another by more than a poor throw. */
const MAX_HEAD_START = 5;

export function roomAccess(board: Board): RoomAccess[] {
  const fromCentre = distancesFrom(board, 'centre').rooms;
  return board.rooms.map((room, index) => {
    const steps = distancesFrom(board, { room }).rooms.filter((_, other) => other !== index);
    return {
      room,
      doors: at(board.doors, index).length,
      nearest: Math.min(...steps),
      average: steps.reduce((sum, walk) => sum + walk, 0) / steps.length,
      fromCentre: at(fromCentre, index),
    };
  });
}

/** The least and the most of a measure. */
function extremes(rooms: readonly RoomAccess[], measure: 'average' | 'fromCentre'): [RoomAccess, RoomAccess] {
  const sorted = [...rooms].sort((a, b) => a[measure] - b[measure]);
  return [at(sorted, 0), at(sorted, sorted.length - 1)];
}

/** A sentence for each way in which a board favours some rooms. There are none for a fair board. */
export function unfairness(board: Board, startsInCentre: boolean): Message[] {
  const rooms = roomAccess(board);
  const apart = [...rooms].sort((a, b) => b.nearest - a.nearest).find((room) => room.average === Infinity);
  if (apart) return [fairnessWords.apart({ room: card(apart.room) })];
  const found = rooms
    .filter(({ nearest }) => nearest > MAX_NEAREST)
    .map(({ room, nearest }) => fairnessWords.lonely({ room: card(room), steps: nearest, usual: THROW }));
  const [central, remote] = extremes(rooms, 'average');
  if (remote.average > central.average * MAX_REMOTENESS) {
    const [far, near] = [Math.round(remote.average), Math.round(central.average)];
    found.push(fairnessWords.remote({ room: card(remote.room), far, near, central: card(central.room) }));
  }
  const [first, last] = extremes(rooms, 'fromCentre');
  if (startsInCentre && last.fromCentre - first.fromCentre > MAX_HEAD_START) {
    found.push(
      fairnessWords.headStart({
        room: card(last.room),
        far: last.fromCentre,
        nearest: card(first.room),
        near: first.fromCentre,
      }),
    );
  }
  return found;
}
