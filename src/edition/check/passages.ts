import { suggestName } from '../../formats/did-you-mean.js';
import { findName, quote } from '../../formats/names.js';
import { asText } from '../../formats/values.js';
import { TRAITS } from '../../games/registries/traits.js';
import { type Message, sentences } from '../../i18n/message.js';
import type { GameName } from '../edition.js';
import { PACK_SIZES } from '../limits.js';
import { type Findings, fault } from './faults.js';
import { passageFaultWords } from './words.js';

/** Two rooms, by their places in the list. */
export type RoomPair = readonly [number, number];

/** The pair, or else what is wrong with it. */
function readPair(value: unknown, rooms: readonly string[], earlier: readonly RoomPair[]): RoomPair | Message[] {
  const typed = Array.isArray(value) ? value.slice(0, 3).map(asText) : [];
  const [from, to] = typed;
  if (typed.length !== 2 || from === undefined || to === undefined) {
    return [passageFaultWords.notPair()];
  }
  const indexOf = (name: string): number => rooms.indexOf(findName(name.slice(0, 200), rooms) ?? '\n');
  const pair = [indexOf(from), indexOf(to)] as const;
  const faults = [from, to].flatMap((name, end) => {
    if (pair[end] === -1) {
      return sentences(
        passageFaultWords.unknownRoom({ name: quote(name) }),
        suggestName(name, rooms) ?? passageFaultWords.nameRoom(),
      );
    }
    return earlier.flat().includes(indexOf(name)) ? passageFaultWords.second({ room: quote(name) }) : [];
  });
  if (faults.length > 0) return faults;
  return pair[0] === pair[1] ? [passageFaultWords.toItself({ room: quote(from) })] : pair;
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
    faults.push(fault(['passages'], passageFaultWords.notList()));
    return [];
  }
  if (!TRAITS[game].hasPassages) {
    if (value.length > 0) faults.push(fault(['passages'], passageFaultWords.notInGame({ game: TRAITS[game].title })));
    return [];
  }
  const pairs: RoomPair[] = [];
  value.slice(0, PACK_SIZES.rooms.max).forEach((item, index) => {
    const [first, second] = readPair(item, rooms, pairs);
    if (typeof first === 'number' && typeof second === 'number') pairs.push([first, second]);
    for (const reason of [first, second]) {
      if (typeof reason === 'object') faults.push(fault(['passages', index], reason));
    }
  });
  return pairs;
}
