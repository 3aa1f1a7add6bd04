import { didYouMean } from '../../formats/did-you-mean.js';
import { findName, quoted } from '../../formats/names.js';
import { asText } from '../../formats/values.js';
import type { GameName } from '../edition.js';
import { PACK_SIZES } from '../limits.js';
import type { Findings } from './faults.js';

/** Two rooms, by their places in the list. */
export type RoomPair = readonly [number, number];

/** The pair, or else what is wrong with it. */
function readPair(value: unknown, rooms: readonly string[], earlier: readonly RoomPair[]): RoomPair | string[] {
  const typed = Array.isArray(value) ? value.slice(0, 3).map(asText) : [];
  const [from, to] = typed;
  if (typed.length !== 2 || from === undefined || to === undefined) {
    return ['A passage is a pair of rooms. Write the list like [[Lobby, Roof]].'];
  }
  const indexOf = (name: string): number => rooms.indexOf(findName(name.slice(0, 200), rooms) ?? '\n');
  const pair = [indexOf(from), indexOf(to)] as const;
  const faults = [from, to].flatMap((name, end) => {
    if (pair[end] === -1) {
      return `A passage leads to ${quoted(name)}, which is not a room.${didYouMean(name, rooms) || ' Name one of the rooms.'}`;
    }
    return earlier.flat().includes(indexOf(name)) ? `${quoted(name)} already has a passage. Keep one of them.` : [];
  });
  if (faults.length > 0) return faults;
  return pair[0] === pair[1] ? [`A passage leads from ${quoted(from)} to itself. Name another room.`] : pair;
}

/** Undefined if the edition does not speak of passages. */
export function readPassages(
  value: unknown,
  game: GameName,
  rooms: readonly string[],
  { faults }: Findings,
): RoomPair[] | undefined {
  if (value === undefined || value === null) return undefined;
  if (!Array.isArray(value)) {
    faults.push({ path: ['passages'], message: '"passages" is not a list. Write it like [[Lobby, Roof]].' });
    return [];
  }
  if (game === 'cthluedo') {
    if (value.length > 0) faults.push({ path: ['passages'], message: 'Cthluedo has no secret passages. Remove them.' });
    return [];
  }
  const pairs: RoomPair[] = [];
  value.slice(0, PACK_SIZES.rooms.max).forEach((item, index) => {
    const [first, second] = readPair(item, rooms, pairs);
    if (typeof first === 'number' && typeof second === 'number') pairs.push([first, second]);
    for (const message of [first, second]) {
      if (typeof message === 'string') faults.push({ path: ['passages', index], message });
    }
  });
  return pairs;
}
