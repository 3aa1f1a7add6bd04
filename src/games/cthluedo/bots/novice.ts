import { type Place, roomOf } from '../../../board/board.js';
import type { Bot, BotSeat } from '../../../bots/bot.js';
import { best } from '../../../bots/choose.js';
import { destinationOf, routesOf, turnsLeft, walksAmong } from '../../../bots/routes.js';
import { at } from '../../../core/lists.js';
import { pick, seededRandom } from '../../../core/random.js';
import type { GameEvent, SeatMove, SeenEvent } from '../../registries/types.js';
import { isPlainlyUseful } from './easy.js';
import {
  cardsIn,
  isDuel,
  isSacrifice,
  powersOffered,
  routine,
  type Situation,
  seatOf,
  situationOf,
} from './situation.js';

/** How a novice errs. */
export interface Failings {
  /** The chance, in 100, that it does not remember something that it scried, or a pile that it tried. */
  readonly forgets: number;
  /** The chance, in 100, that it makes for one of its favourite locations instead of where it should go. */
  readonly strays: number;
  /** It goes for any chanter, not only one that names it. */
  readonly meddles?: true;
}

const FAVOURITES = 2;
/** The turns that it will waste to be in a location that suits its character. */
const WHIM = 0.6;

export const GENTLE: Failings = { forgets: 50, strays: 45 };
export const NAIVE: Failings = { forgets: 0, strays: 0 };
export const WATCHFUL: Failings = { ...NAIVE, meddles: true };

/** Ticks against locations and cultists. They go stale, because it does not follow the cards that others move. */
interface Notes {
  readonly ticked: Set<string>;
  /** The location or cultist where it last saw its How. */
  lead: string | null;
  /** The How's place in that location's pile. */
  index: number;
}

function note(notes: Notes, { me, hand, view }: Situation, event: GameEvent, remembers: () => boolean): void {
  const saw = (name: string, cards: readonly (string | undefined)[]): void => {
    if (name === notes.lead) notes.lead = null;
    if (!remembers()) return;
    if (cards.includes(hand.how)) Object.assign(notes, { lead: name, index: cards.indexOf(hand.how) });
    else notes.ticked.add(name);
  };
  if (!('seat' in event) || event.seat !== me) return;
  if (event.type === 'took') saw(event.room, []);
  if (event.type === 'killed' && event.cultist === notes.lead) Object.assign(notes, { lead: event.room, index: -1 });
  if (event.type === 'glimpsed' && event.slot === 'weapon') saw(at(view.seats, event.other).cultist, [event.card]);
  if (event.type === 'scried') for (const [index, room] of event.rooms.entries()) saw(room, event.piles?.[index] ?? []);
}

/** Wherever a Weapon lies or is held, and has no tick. Once there is no such place, the ticks are rubbed out. */
function unticked(situation: Situation, notes: Notes): string[] {
  const { routes, rivals, view } = situation;
  const armed = rivals.map((seat) => at(view.seats, seat)).filter(({ hasWeapon }) => hasWeapon);
  const all = [
    ...routes.board.rooms.filter((room) => cardsIn(situation, room) > 0),
    ...armed.map((each) => each.cultist),
  ];
  if (notes.lead !== null && !all.includes(notes.lead)) notes.lead = null;
  if (all.every((name) => notes.ticked.has(name))) notes.ticked.clear();
  return all.filter((name) => !notes.ticked.has(name));
}

function goalsOf(situation: Situation, lead: string | null, open: readonly string[]): readonly string[] {
  const { ready, hand, view, routes } = situation;
  const { rooms } = routes.board;
  if (ready) return view.required.where ? [hand.where] : rooms;
  const wanted = rooms.filter((room) => (lead === null ? open.includes(room) : room === lead));
  return wanted.length > 0 ? wanted : rooms;
}

function chooseRite(situation: Situation, lead: string | null, open: readonly string[]): SeatMove | undefined {
  const { options, ready, hand, here, view, random } = situation;
  const isAltar = ready && (here === hand.where || !view.required.where);
  const wanted = isAltar ? hand.who : !ready && hand.weapon !== null && lead;
  const chant = options.filter((option) => option.type === 'chant').find(({ cultist }) => cultist === wanted);
  const scries = options.filter((option) => option.type === 'scry');
  return chant ?? best(scries, ({ target }) => Number(open.includes(target)), random);
}

function decide(
  situation: Situation,
  notes: Notes,
  haunts: () => readonly string[],
  meddles: boolean,
): SeatMove | undefined {
  const { options, random, here, ready, routes, view, me } = situation;
  const open = unticked(situation, notes);
  const { lead } = notes;
  const mine = at(view.seats, me).cultist;
  const threats = (view.chants ?? []).filter(({ cultist }) => meddles || cultist === mine);
  const isWanted = (cultist: string): boolean =>
    isDuel(situation) ||
    isSacrifice(situation, seatOf(situation, cultist), here) ||
    (!ready && cultist === lead) ||
    threats.some(({ seat }) => seat === seatOf(situation, cultist));
  const blow = options.filter((option) => option.type === 'attack').find(({ cultist }) => isWanted(cultist));
  if (blow) return blow;
  const powers = powersOffered(situation).filter((move) => isPlainlyUseful(situation, move));
  if (powers.length > 0) return pick(powers, random);
  const takes = options.filter((option) => option.type === 'take');
  if (takes.length > 0 && !ready) return (here === lead && takes.at(notes.index)) || pick(takes, random);
  const walks = walksAmong(options);
  if (walks.length === 0) return chooseRite(situation, lead, open) ?? routine(situation);
  const strayed = haunts().filter((room) => room !== here);
  const goals = strayed.length > 0 ? strayed : goalsOf(situation, lead, open);
  const worth = (place: Place): number =>
    threats.some(({ room }) => room === roomOf(place))
      ? 1
      : WHIM * situation.liking(place) - turnsLeft(routes, place, goals);
  return best(walks, (move) => worth(destinationOf(move)), random);
}

/**
 * Plays the wild hunt as a newcomer does: ticks off what it is shown, walks to the nearest location not ticked, and goes
 * for a chanter who names it. It never passes up a win.
 */
export function createNovice(seat: BotSeat, { forgets, strays, meddles }: Failings): Bot {
  const routes = routesOf(seat.setup.edition);
  const { rooms } = routes.board;
  const fondOf = rooms.filter((_, index) => (index + 3 * seat.seat) % rooms.length < FAVOURITES);
  const notes: Notes = { ticked: new Set(), lead: null, index: 0 };
  const unread: SeenEvent[] = [];
  return {
    choose(decision) {
      unread.push(...decision.events);
      const situation = situationOf(seat, routes, decision);
      if (!situation) return null;
      for (const event of unread.splice(0)) {
        // Seeded by the event, so that a bot rebuilt in the middle of a game has forgotten the same things.
        const memory = seededRandom(event.seen, seat.seat);
        note(notes, situation, event, () => memory(100) >= forgets);
      }
      return decide(situation, notes, () => (seat.random(100) < strays ? fondOf : []), meddles === true) ?? null;
    },
  };
}
