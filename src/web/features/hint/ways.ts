import { type Place, roomOf } from '../../../board/board.js';
import { destinationOf, routesOf, walksAmong } from '../../../bots/routes.js';
import type { Edition } from '../../../edition/edition.js';
import type { Option } from '../../../games/registries/types.js';
import { card, type Message } from '../../../i18n/message.js';
import { hintWords } from './words.js';

export interface Way {
  readonly room: string;
  readonly advice: Message;
}

/** How to get on towards one of `rooms` with the moves on offer. Of those in reach, the first listed is chosen. */
export function wayTowards(
  edition: Edition,
  from: Place,
  options: readonly Option[],
  rooms: readonly string[],
): Way | null {
  const routes = routesOf(edition);
  const here = roomOf(from);
  const entered = walksAmong(options).map((walk) => roomOf(destinationOf(walk)));
  const inReach = rooms.find((room) => entered.includes(room));
  if (inReach !== undefined) return { room: inReach, advice: hintWords.enter({ room: card(inReach) }) };

  const beyond = here !== null && options.some(({ type }) => type === 'passage') ? routes.passage(here) : null;
  if (beyond !== null && rooms.includes(beyond))
    return { room: beyond, advice: hintWords.passage({ room: card(beyond) }) };

  const [room] = [...rooms].sort((one, other) => routes.turns(from, one) - routes.turns(from, other));
  if (room === undefined) return null;
  const [rolled, unrolled] =
    room === here ? [hintWords.stepOut, hintWords.rollAndStepOut] : [hintWords.headFor, hintWords.rollAndHeadFor];
  return { room, advice: (entered.length > 0 ? rolled : unrolled)({ room: card(room) }) };
}
