import { best } from '../../../../bots/choose.js';
import { destinationOf, walksAmong } from '../../../../bots/routes.js';
import { at } from '../../../../core/lists.js';
import type { Rules } from '../../../../engine/setup.js';
import type { SeatMove } from '../../../registries/types.js';
import type { PowerMove } from '../../rules/types.js';
import { powersOffered, routine, seatOf } from '../situation.js';
import { atlasOf } from '../spots.js';
import type { Reading } from '../suspicions.js';
import { appraiseWildPlaces, chooseRite } from '../wild.js';
import { dealerFor } from './deals.js';
import { act, arrive, attack, chant, draw, performRite, playOut, scry, walk } from './playout.js';
import { cast, copyOf, type World } from './world.js';

/** Once so many games have been played out for a move, no more batches begin. It is counted, not timed, so a seed plays the same on any machine. */
const PLAYOUTS = 2400;
/** Moves are compared on so many deals at a time, and those that have fallen behind are dropped. */
const BATCH = 100;

export function canSearch({ chanting, revenants }: Rules): boolean {
  return Boolean(chanting && revenants);
}

function isWorthTrying({ hand, here, view }: Reading, move: PowerMove): boolean {
  if (move.power === 'Fold Space') return move.room === hand.where && view.phase === 'entered';
  if (move.power === 'Uncanny Summons') return move.room === here;
  return move.power !== 'Weird Sight';
}

/** What to weigh against `instinct`, the move that `hard` would make. */
function alternatives(reading: Reading, instinct: SeatMove): (SeatMove | undefined)[] {
  const { options, view, me } = reading;
  if (view.question) return view.question.kind === 'react' && instinct.type === 'power' ? [routine(reading)] : [];
  if (view.turn !== me || (instinct.type === 'power' && instinct.power === 'Weird Sight')) return [];
  if (view.phase === 'move') {
    if (instinct.type === 'power' && instinct.power === 'Fold Space') return [];
    const appraise = appraiseWildPlaces(reading);
    const walks = walksAmong(options);
    const squares = 'square' in instinct ? [] : walks.filter((move) => 'square' in move);
    return [
      ...walks.filter((move) => 'room' in move),
      best(squares, (move) => appraise(destinationOf(move)), reading.random),
    ];
  }
  const scries = options.filter(({ type }) => type !== 'chant');
  return [
    instinct.type === 'scry' ? undefined : (chooseRite({ ...reading, options: scries }) ?? routine(reading)),
    ...options.filter((option) => option.type === 'attack' || option.type === 'chant'),
    ...powersOffered(reading).filter((move) => isWorthTrying(reading, move)),
  ];
}

/** Makes a move in a sketch, and plays the rest of that turn. */
function sketch(reading: Reading, move: SeatMove): (world: World) => void {
  const { view, me, routes, rules } = reading;
  const named = 'cultist' in move ? seatOf(reading, move.cultist) : me;
  const room = 'room' in move && move.room ? routes.board.rooms.indexOf(move.room) : -1;
  const spot = move.type === 'move' && atlasOf(routes, rules.restless === true).spot(destinationOf(move));
  const attacked = view.attacked === null ? null : seatOf(reading, view.attacked);
  return (world) => {
    const [mine, mover, target] = [at(world.hunters, me), at(world.hunters, view.turn), at(world.hunters, named)];
    if (spot) return arrive(world, mine, spot);
    if (move.type === 'chant') return chant(mine, named);
    if (move.type === 'scry') return scry(world, mine);
    if (move.type === 'end') return undefined;
    if (move.type === 'attack') attack(world, mine, target);
    if (move.type === 'power') cast(world, mine, target, room);
    if (move.type === 'power' && move.power === 'Fold Space') draw(world, mine);
    const victim = world.hunters.find(({ body }) => body === attacked);
    if (victim && victim !== mover) attack(world, mover, victim, mine);
    else if (move.type === 'power') act(world, mover);
    return view.phase === 'entered' ? performRite(world, mover) : walk(world, mover);
  };
}

/** Plays each move out on the same deals and dice, and forsakes instinct only for one that wins clearly more often. */
export function search(reading: Reading, weapons: readonly string[], instinct: SeatMove): SeatMove {
  const { view, me } = reading;
  const others = alternatives(reading, instinct).filter((move) => move !== undefined);
  const moves = new Map([instinct, ...others].map((move) => [JSON.stringify(Object.entries(move).sort()), move]));
  if (moves.size === 1) return instinct;
  let field = [...moves.values()].map((move, index) => ({
    move,
    play: sketch(reading, move),
    wins: 0,
    isInstinct: index === 0,
  }));
  const deal = dealerFor(reading, weapons);
  let leader = at(field, 0);
  for (let [deals, work] = [0, 0]; field.length > 1 && work < PLAYOUTS; ) {
    for (let count = 0; count < BATCH; count++) {
      const dealt = deal();
      for (const entry of field) {
        const world = copyOf(dealt);
        entry.play(world);
        playOut(world, view.turn, view.first, view.dawn);
        if (world.winner === world.hunters[me]) entry.wins++;
      }
    }
    deals += BATCH;
    work += BATCH * field.length;
    // Under shared dice, two moves' wins differ by chance by about this much.
    const noise = 0.5 * Math.sqrt(deals);
    const score = ({ wins, isInstinct }: (typeof field)[number]): number => wins + (isInstinct ? noise / 2 : 0);
    leader = field.reduce((top, entry) => (score(entry) > score(top) ? entry : top));
    const bar = score(leader) - 1.5 * noise;
    field = field.filter((entry) => score(entry) >= bar);
  }
  return leader.move;
}
