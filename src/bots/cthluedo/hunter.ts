import { trackCthluedo } from '../../analysis/cthluedo-knowledge.js';
import { at } from '../../core/lists.js';
import type { AttackMove, TakeMove } from '../../games/cthluedo/types.js';
import type { SeatMove } from '../../games/types.js';
import type { Bot, BotSeat } from '../bot.js';
import { best, offered } from '../choose.js';
import { destinationOf, routesOf, walksAmong } from '../routes.js';
import { HabitWatcher } from './habits.js';
import { appraisePlaces } from './places.js';
import { choosePower } from './powers.js';
import { seatOf, situationOf } from './situation.js';
import { type Reading, readTable } from './suspicions.js';
import { type Temper, worthOfAttack } from './worth.js';

function chooseAttack(reading: Reading, temper: Temper): AttackMove | undefined {
  const { here, suspects, options, random } = reading;
  const worth = ({ cultist }: AttackMove): number => {
    const victim = suspects.find(({ seat }) => seat === seatOf(reading, cultist));
    return victim && here !== null ? worthOfAttack(reading, temper, victim, here) : 0;
  };
  const attacks = options.filter((option) => option.type === 'attack').filter((attack) => worth(attack) > 0);
  return best(attacks, worth, random);
}

/** Its How if it is there, else a card that it has not seen, else anything rather than go unarmed. */
function chooseCard({ options, knowledge, routes, here, hand, ready, random }: Reading): TakeMove | undefined {
  if (ready || here === null) return undefined;
  const pile = at(knowledge.piles, routes.board.rooms.indexOf(here));
  const worth = ({ index }: TakeMove): number => {
    if (pile[index] === hand.how) return 3;
    return pile[index] === null ? 2 : Number(hand.weapon === null);
  };
  const takes = options.filter((option) => option.type === 'take').filter((take) => worth(take) > 0);
  return best(takes, worth, random);
}

function chooseWalk(reading: Reading, temper: Temper): SeatMove | undefined {
  const walks = walksAmong(reading.options);
  if (walks.length < 2) return walks[0];
  const appraise = appraisePlaces(reading, temper);
  return best(walks, (walk) => appraise(destinationOf(walk)), reading.random);
}

function decide(reading: Reading, temper: Temper): SeatMove | undefined {
  const { options } = reading;
  return (
    choosePower(reading, temper) ??
    chooseAttack(reading, temper) ??
    chooseCard(reading) ??
    chooseWalk(reading, temper) ??
    offered(options, 'pass') ??
    offered(options, 'roll') ??
    offered(options, 'end')
  );
}

/** Follows every card, reads its rivals, and prices each move by what it does to its chance of winning. */
export function createHunter(seat: BotSeat, temper: Temper): Bot {
  const routes = routesOf(seat.setup.edition);
  const tracker = trackCthluedo(seat.setup);
  const watcher = new HabitWatcher(seat.setup, routes);
  return {
    choose(decision) {
      tracker.learn(decision.events);
      for (const event of decision.events) watcher.watch(event);
      const situation = situationOf(seat, routes, decision);
      return (situation && decide(readTable(situation, tracker.knowledge(), watcher.habits), temper)) ?? null;
    },
  };
}
