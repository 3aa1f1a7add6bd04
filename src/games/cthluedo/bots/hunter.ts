import type { Bot, BotSeat } from '../../../bots/bot.js';
import { best } from '../../../bots/choose.js';
import { destinationOf, routesOf, walksAmong } from '../../../bots/routes.js';
import { at } from '../../../core/lists.js';
import type { SeatMove } from '../../registries/types.js';
import { type CthluedoKnowledge, trackCthluedo } from '../analysis/knowledge.js';
import type { AttackMove, TakeMove } from '../rules/types.js';
import { HabitWatcher } from './habits.js';
import { appraisePlaces } from './places.js';
import { choosePower } from './powers.js';
import { canSearch, search } from './search/search.js';
import { Trail } from './search/trail.js';
import { routine, type Situation, seatOf, situationOf } from './situation.js';
import { type Reading, readTable } from './suspicions.js';
import { appraiseWildPlaces, chooseRite, worthOfWildAttack } from './wild.js';
import { worthOfAttack } from './worth.js';

function chooseAttack(reading: Reading): AttackMove | undefined {
  const { here, suspects, options, random } = reading;
  const price = reading.rules.chanting ? worthOfWildAttack : worthOfAttack;
  const worth = ({ cultist }: AttackMove): number => {
    const victim = suspects.find(({ seat }) => seat === seatOf(reading, cultist));
    return victim && here !== null ? price(reading, victim, here) : 0;
  };
  const attacks = options.filter((option) => option.type === 'attack').filter((attack) => worth(attack) > 0);
  return best(attacks, worth, random);
}

/**
 * Its How if it is there, else a card that it has not seen, else anything rather than go unarmed. A cunning bot swaps
 * even one wrong card for another, because keeping a Weapon makes its rivals fear it.
 */
function chooseCard({ options, knowledge, routes, here, hand, ready, cunning, random }: Reading): TakeMove | undefined {
  if (ready || here === null) return undefined;
  const pile = at(knowledge.piles, routes.board.rooms.indexOf(here));
  const worth = ({ index }: TakeMove): number => {
    if (pile[index] === hand.how) return 3;
    return pile[index] === null ? 2 : Number(hand.weapon === null || cunning);
  };
  const takes = options.filter((option) => option.type === 'take').filter((take) => worth(take) > 0);
  return best(takes, worth, random);
}

function chooseWalk(reading: Reading): SeatMove | undefined {
  const walks = walksAmong(reading.options);
  if (walks.length < 2) return walks[0];
  const appraise = (reading.rules.chanting ? appraiseWildPlaces : appraisePlaces)(reading);
  return best(walks, (walk) => appraise(destinationOf(walk)), reading.random);
}

/** Unasked and out of turn, all that cannot wait is to rise, or to get the How before its holder puts it down. */
function mayAct({ view, me, hand }: Situation, { hands }: CthluedoKnowledge): boolean {
  if (view.turn === me || view.question !== null || hand.power === 'Not Dead') return true;
  return hands.some(({ weapon }, seat) => seat !== me && weapon === hand.how);
}

function decide(reading: Reading): SeatMove | undefined {
  return (
    choosePower(reading) ??
    chooseAttack(reading) ??
    chooseCard(reading) ??
    chooseWalk(reading) ??
    chooseRite(reading) ??
    routine(reading)
  );
}

/** Follows every card, reads its rivals, and prices each move by what it does to its chance of winning. */
export function createHunter(
  seat: BotSeat,
  cunning: boolean,
  choose: (reading: Reading) => SeatMove | undefined = decide,
): Bot {
  const routes = routesOf(seat.setup.edition);
  const tracker = trackCthluedo(seat.setup);
  const watcher = new HabitWatcher(seat.setup, routes);
  return {
    choose(decision) {
      tracker.learn(decision.events);
      for (const event of decision.events) watcher.watch(event);
      const situation = situationOf(seat, routes, decision);
      if (!situation) return null;
      const forced = decision.options.length === 1 ? routine(situation) : undefined;
      if (forced || !mayAct(situation, tracker.knowledge())) return forced ?? null;
      return choose(readTable(situation, tracker.knowledge(), watcher.habits, cunning)) ?? null;
    },
  };
}

/** Checks what `hard` would do against games played out. Those are sketches of the wild hunt, so elsewhere it plays as `hard`. */
export function createExpert(seat: BotSeat): Bot {
  if (!canSearch(seat.setup.rules)) return createHunter(seat, true);
  const trail = new Trail(seat.setup, routesOf(seat.setup.edition));
  const hunter = createHunter(seat, true, (reading) => {
    const instinct = decide(reading);
    return instinct && search(reading, trail, instinct);
  });
  return {
    choose(decision) {
      for (const event of decision.events) trail.watch(event);
      return hunter.choose(decision);
    },
  };
}
