import { type Place, roomOf } from '../../board/board.js';
import { at } from '../../core/lists.js';
import { chanceToCover } from '../routes.js';
import { cardsIn } from './situation.js';
import { dangerIn, type Reading, type Rival } from './suspicions.js';
import { costOfBlow, type Temper, worthOfAttack } from './worth.js';

/** Rivals think twice before walking in on an armed cultist. */
const WALKS_IN = 0.6;
/** By the turn after next, rivals will have moved, so today's danger is only a guide. */
const LATER_DANGER = 0.5;

/** For each location, the chance that a rival's next move ends there. */
function nextLocations({ routes, rules, view }: Reading, rival: Rival): number[] {
  const reach = routes.board.rooms.map((room) =>
    room === roomOf(rival.place) ? 0 : chanceToCover(routes.steps(rival.place, room)),
  );
  const drawn = view.required.where ? rival.ready : 0;
  const appeal = reach.map((chance, room) => chance * chance * (1 + 4 * drawn * at(rival.altar, room)));
  const total = appeal.reduce((sum, weight) => sum + weight, 0);
  const enters = Math.max(...reach) * (rules.restless ? 1 : 1 - rival.ready);
  return appeal.map((weight, room) => (total > 0 ? Math.min(at(reach, room), (enters * weight) / total) : 0));
}

/** For each location, what the bot can expect to gain by being able to strike there on its next turn. */
function prizesOf(reading: Reading, temper: Temper): number[] {
  const moves = reading.suspects.map((rival) => nextLocations(reading, rival));
  return reading.routes.board.rooms.map((room, index) => {
    if (reading.hand.weapon === null && cardsIn(reading, room) === 0) return 0;
    return reading.suspects.reduce(
      (sum, rival, order) =>
        sum + at(at(moves, order), index) * Math.max(0, worthOfAttack(reading, temper, rival, room)),
      0,
    );
  });
}

/** Under `restless`, the danger to expect in the safest location that the next throw reaches. */
function forcedDanger(exits: readonly { readonly steps: number; readonly danger: number }[]): number {
  const nearestFirst = exits.filter(({ steps }) => steps > 0).sort((one, other) => one.steps - other.steps);
  let [expected, safest] = [0, 1];
  nearestFirst.forEach(({ steps, danger }, index) => {
    safest = Math.min(safest, danger);
    const furthest = chanceToCover(steps) - chanceToCover(nearestFirst[index + 1]?.steps ?? Number.POSITIVE_INFINITY);
    expected += furthest * safest;
  });
  return expected;
}

/** What the turn after this one holds for a bot that ends its move at a place. */
export function foresee(reading: Reading, temper: Temper): (place: Place) => number {
  const { routes, rules } = reading;
  const { rooms } = routes.board;
  const prizes = prizesOf(reading, temper);
  const dangers = rooms.map((room) => dangerIn(reading, room) * costOfBlow(reading) * LATER_DANGER);
  return (place) => {
    const exits = rooms.map((room, index) => ({ steps: routes.steps(place, room), danger: at(dangers, index) }));
    const gain = exits.reduce(
      (sum, { steps }, room) => sum + at(prizes, room) * (steps === 0 ? WALKS_IN : chanceToCover(steps)),
      0,
    );
    return rules.restless ? gain - forcedDanger(exits) : gain;
  };
}
