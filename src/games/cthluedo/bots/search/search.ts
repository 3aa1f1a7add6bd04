import { best, offered } from '../../../../bots/choose.js';
import { destinationOf, walksAmong } from '../../../../bots/routes.js';
import { at } from '../../../../core/lists.js';
import type { Rules } from '../../../../engine/setup.js';
import type { SeatMove } from '../../../registries/types.js';
import type { PowerMove } from '../../rules/types.js';
import { isSacrifice, powersOffered, routine, seatOf } from '../situation.js';
import type { Reading } from '../suspicions.js';
import { appraiseWildPlaces, chooseRite } from '../wild.js';
import { dealerFor } from './deals.js';
import { playOut } from './playout.js';
import { sketch } from './sketch.js';
import type { Trail } from './trail.js';
import { copyOf } from './world.js';

/** No batch begins once a move has had this much work. It is counted, not timed, so a seed plays the same on any machine. */
const BUDGET = { games: 2400, turns: 45_000 };
/** Moves are compared on so many deals at a time, and those that have fallen behind are dropped. */
const BATCH = 40;
/** The share of the deals by which a move must beat instinct. A chant that would win is not lightly given up. */
const MARGIN = { usual: 0.015, winning: 0.1 };

export function canSearch({ chanting, revenants }: Rules): boolean {
  return Boolean(chanting && revenants);
}

function isWorthTrying({ hand, view }: Reading, move: PowerMove): boolean {
  if (view.question) return !('room' in move);
  const isChantedIn = (room: string): boolean => view.chants?.some((chant) => chant.room === room) ?? false;
  if (move.power === 'Fold Space')
    return (move.room === hand.where && view.phase === 'entered') || isChantedIn(move.room);
  return move.power !== 'Weird Sight';
}

/** Every location in reach, and of the squares only the likeliest and the nearest to the Where. */
function walksWorthTrying(reading: Reading, instinct: SeatMove): (SeatMove | undefined)[] {
  const { options, routes, hand, random } = reading;
  const walks = walksAmong(options);
  const squares = walks.filter((move) => 'square' in move);
  const appraise = appraiseWildPlaces(reading);
  return [
    ...walks.filter((move) => 'room' in move),
    'square' in instinct ? undefined : best(squares, (move) => appraise(destinationOf(move)), random),
    best(squares, (move) => -routes.steps(destinationOf(move), hand.where), random),
  ];
}

/** What to weigh against `instinct`, the move that `hard` would make. */
function alternatives(reading: Reading, instinct: SeatMove): (SeatMove | undefined)[] {
  const { options, view, me } = reading;
  const powers = powersOffered(reading).filter((move) => isWorthTrying(reading, move));
  if (view.question?.kind === 'rise' || (instinct.type === 'power' && instinct.power === 'Weird Sight')) return [];
  if (view.question?.kind === 'take')
    return reading.ready ? [] : [...options.filter((option) => option.type === 'take'), routine(reading)];
  if (view.question) return [routine(reading), ...powers];
  if (view.turn !== me) return [];
  const blows = options.filter((option) => option.type === 'attack');
  if (view.phase === 'move') return [...walksWorthTrying(reading, instinct), ...blows, ...powers];
  const scries = options.filter(({ type }) => type !== 'chant');
  return [
    instinct.type === 'scry' ? undefined : (chooseRite({ ...reading, options: scries }) ?? routine(reading)),
    ...options.filter((option) => option.type === 'chant'),
    ...blows,
    ...powers,
  ];
}

interface Entry {
  readonly move: SeatMove;
  readonly play: ReturnType<typeof sketch>;
  /** For each deal, 1 if the bot won. */
  readonly wins: number[];
  score: number;
}

/** Whether a move trails by more than luck explains. Only the deals on which the two fared differently add noise. */
function isBeaten(entry: Entry, leader: Entry): boolean {
  const differences = entry.wins.reduce((count, won, deal) => count + Number(won !== leader.wins[deal]), 0);
  return entry !== leader && leader.score - entry.score >= 1.5 * Math.sqrt(differences);
}

/** Plays each move out on the same deals and dice, and forsakes instinct only for one that wins more often. */
export function search(reading: Reading, trail: Trail, instinct: SeatMove): SeatMove {
  const { view, me, here, options, random } = reading;
  if (instinct.type === 'attack' && isSacrifice(reading, seatOf(reading, instinct.cultist), here)) return instinct;
  // Whatever can be done before the throw can be done after it, and with more to go on.
  const roll = offered(options, 'roll');
  if (roll) return instinct.type === 'power' && 'card' in instinct ? instinct : roll;
  const others = alternatives(reading, instinct).filter((move) => move !== undefined);
  const moves = new Map([instinct, ...others].map((move) => [JSON.stringify(Object.entries(move).sort()), move]));
  if (moves.size === 1) return instinct;
  let field = [...moves.values()].map((move): Entry => {
    return { move, play: sketch(reading, trail, move), wins: [], score: 0 };
  });
  const deal = dealerFor(reading, trail);
  let leader = at(field, 0);
  let seed = random(2 ** 29);
  const isEarnest = instinct.type === 'chant' && isSacrifice(reading, seatOf(reading, instinct.cultist), here);
  const favourite = leader;
  for (let [games, turns] = [0, 0]; field.length > 1 && games < BUDGET.games && turns < BUDGET.turns; ) {
    for (let count = 0; count < BATCH; count++) {
      const dealt = deal(seed++);
      for (const entry of field) {
        const world = copyOf(dealt);
        entry.play(world);
        turns += playOut(world, view.turn, view.first, view.dawn);
        const won = Number(world.winner?.seat === me);
        entry.wins.push(won);
        entry.score += won;
      }
    }
    games += BATCH * field.length;
    favourite.score += BATCH * (isEarnest ? MARGIN.winning : MARGIN.usual);
    leader = field.reduce((top, entry) => (entry.score > top.score ? entry : top));
    if (leader.wins.length > BATCH) field = field.filter((entry) => !isBeaten(entry, leader));
  }
  return leader.move;
}
