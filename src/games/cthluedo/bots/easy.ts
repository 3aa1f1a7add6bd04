import { type Place, roomOf } from '../../../board/board.js';
import type { Bot, BotSeat } from '../../../bots/bot.js';
import { best } from '../../../bots/choose.js';
import { destinationOf, routesOf, turnsLeft, walksAmong } from '../../../bots/routes.js';
import { pick } from '../../../core/random.js';
import type { SeatMove } from '../../registries/types.js';
import type { PowerMove } from '../rules/types.js';
import {
  cardsIn,
  isDuel,
  isSacrifice,
  placeOf,
  powersOffered,
  routine,
  type Situation,
  seatOf,
  setsUpSacrifice,
  situationOf,
  stopsBlow,
  targetOf,
  turnsToWaylay,
} from './situation.js';

/** How many cards the bot has taken in each location. */
type Searches = ReadonlyMap<string, number>;

function leastSearched(situation: Situation, searches: Searches): string[] {
  const stocked = situation.routes.board.rooms.filter((room) => cardsIn(situation, room) > 0);
  const thoroughness = (room: string): number => Math.floor((searches.get(room) ?? 0) / cardsIn(situation, room));
  const least = Math.min(...stocked.map(thoroughness));
  return stocked.filter((room) => thoroughness(room) === least);
}

/** Lower is better. A ready hunter waits by its Where, or follows its quarry once any location will do. */
function distanceFromGoal(situation: Situation, unsearched: readonly string[], place: Place): number {
  const { routes, hand, quarry, view } = situation;
  const prey = quarry === null ? null : placeOf(situation, quarry);
  const room = roomOf(place);
  const armed = situation.ready || (isDuel(situation) && hand.weapon !== null);
  if (quarry === null || prey === null) return room === null ? 0 : 1;
  if (!armed) return turnsLeft(routes, place, unsearched);
  if (room !== null && room === roomOf(prey) && (isDuel(situation) || isSacrifice(situation, quarry, room))) return -1;
  if (!view.required.where || isDuel(situation)) return turnsToWaylay(routes, place, prey);
  return room === hand.where && hand.power === 'Uncanny Summons' ? 0 : routes.turns(place, hand.where);
}

export function isPlainlyUseful(situation: Situation, move: PowerMove): boolean {
  const { view, me, ready } = situation;
  const { question } = view;
  if (move.power === 'Not Dead') return true;
  if (question?.kind === 'negate') return view.turn === me || targetOf(situation, question.announced) === me;
  if (view.attacked !== null) return seatOf(situation, view.attacked) === me && stopsBlow(situation, move);
  return setsUpSacrifice(situation, move) || (move.power === 'Occult Theft' && !ready && view.turn === me);
}

function decide(situation: Situation, searches: Searches): SeatMove | undefined {
  const { options, random, here } = situation;
  const blow = options
    .filter((option) => option.type === 'attack')
    .find(({ cultist }) => isDuel(situation) || isSacrifice(situation, seatOf(situation, cultist), here));
  if (blow) return blow;
  const powers = powersOffered(situation).filter((move) => isPlainlyUseful(situation, move));
  if (powers.length > 0) return pick(powers, random);
  const takes = options.filter((option) => option.type === 'take');
  if (takes.length > 0 && !situation.ready) return pick(takes, random);
  const walks = walksAmong(options);
  if (walks.length === 0) return routine(situation);
  const unsearched = leastSearched(situation, searches);
  return best(
    walks,
    (move) => situation.liking(destinationOf(move)) / 4 - distanceFromGoal(situation, unsearched, destinationOf(move)),
    random,
  );
}

/** Minds its own cards: tries each location for its Weapon, waits for its quarry, and plays a Power when the use is plain. */
export function createEasyCthluedoBot(seat: BotSeat): Bot {
  const routes = routesOf(seat.setup.edition);
  const searches = new Map<string, number>();
  return {
    choose(decision) {
      for (const event of decision.events) {
        if (event.type !== 'took' || event.seat !== seat.seat) continue;
        searches.set(event.room, (searches.get(event.room) ?? 0) + 1);
      }
      const situation = situationOf(seat, routes, decision);
      return (situation && decide(situation, searches)) ?? null;
    },
  };
}
