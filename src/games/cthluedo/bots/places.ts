import { type Place, roomOf } from '../../../board/board.js';
import { turnsLeft } from '../../../bots/routes.js';
import { at } from '../../../core/lists.js';
import { whereaboutsOf } from '../analysis/knowledge.js';
import { foresee } from './foresight.js';
import { cardsIn, isDuel, placeOf, turnsToWaylay } from './situation.js';
import { dangerIn, type Reading } from './suspicions.js';
import { costOfBlow, WORTH, worthOfAttack, worthOfWinning } from './worth.js';

type Scale = (place: Place) => number;

/** Standing in the Where is as good an ambush as its doorstep, but the quarry is slower to come in. */
const TURNS_LOST_ON_THE_ALTAR = 1.3;

/** The worth of a turn saved. In a duel, a bot without foresight must be driven to close in, or both flee until dawn. */
const HASTE = { plain: { hunt: WORTH.turn, duel: 0.15 }, cunning: { hunt: 0.1, duel: 0.02 } };

/** The locations where the Weapon that the bot needs may lie. Empty if a rival must have it. */
export function roomsToSearch(reading: Reading): string[] {
  const { knowledge, routes, hand, view } = reading;
  const { rooms } = routes.board;
  if (!view.required.how || isDuel(reading)) return rooms.filter((room) => cardsIn(reading, room) > 0);
  const known = whereaboutsOf(knowledge, hand.how);
  if (known === null) return rooms.filter((_, room) => at(knowledge.piles, room).includes(null));
  return 'room' in known ? [at(rooms, known.room)] : [];
}

function turnsToWeapon(reading: Reading): Scale {
  const rooms = roomsToSearch(reading);
  if (rooms.length > 0) return (place) => turnsLeft(reading.routes, place, rooms);
  // Whoever has the Weapon has no use for it, and will put it down in a location nearby.
  const holders = reading.suspects.filter(({ seat, armed }) => {
    const { weapon } = at(reading.knowledge.hands, seat);
    return armed && (weapon === reading.hand.how || weapon === null);
  });
  const holder = holders.find(({ seat }) => at(reading.knowledge.hands, seat).weapon !== null) ?? holders[0];
  return holder ? (place) => turnsToWaylay(reading.routes, place, holder.place) / 2 : () => 0;
}

function turnsToGoal(reading: Reading): Scale {
  const { routes, hand, view, quarry, rules } = reading;
  const prey = quarry === null ? null : placeOf(reading, quarry);
  if (prey === null) return () => 0;
  if (!reading.ready && !(isDuel(reading) && hand.weapon !== null)) return turnsToWeapon(reading);
  const anywhere = !view.required.where || isDuel(reading) || view.round === rules.impatientGods;
  if (anywhere) return (place) => turnsToWaylay(routes, place, prey);
  return (place) => (roomOf(place) === hand.where ? TURNS_LOST_ON_THE_ALTAR : routes.turns(place, hand.where));
}

/** What the bot can do at once on entering a location, less the danger of being found there. */
function worthOfEntering(reading: Reading, room: string): number {
  const { hand, suspects, view, ready } = reading;
  const armed = view.turn === reading.me && (hand.weapon !== null || cardsIn(reading, room) > 0);
  const company = armed ? suspects.filter(({ place }) => roomOf(place) === room) : [];
  const blows = company.map((rival) => worthOfAttack(reading, rival, room));
  const blow = Math.max(0, ...blows);
  const victim = blow > 0 ? company[blows.indexOf(blow)] : undefined;
  const survivors = suspects.filter((rival) => rival !== victim || rival.guarded > 0.5);
  const summons =
    hand.power === 'Uncanny Summons' &&
    reading.quarry !== null &&
    (isDuel(reading) ? armed : ready && (room === hand.where || !view.required.where));
  const gain = Math.max(blow, summons ? worthOfWinning(reading) / 2 : 0);
  return gain - dangerIn(reading, room, survivors) * costOfBlow(reading);
}

/** What ending a move at each place is worth. */
export function appraisePlaces(reading: Reading): Scale {
  const turns = turnsToGoal(reading);
  const outlook = reading.cunning ? foresee(reading) : () => 0;
  const haste = HASTE[reading.cunning ? 'cunning' : 'plain'][isDuel(reading) ? 'duel' : 'hunt'];
  return (place) => {
    const room = roomOf(place);
    return (
      reading.liking(place) / 200 +
      outlook(place) -
      haste * turns(place) +
      (room === null ? 0 : worthOfEntering(reading, room))
    );
  };
}
