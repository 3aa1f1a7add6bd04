import { destinationOf } from '../../../../bots/routes.js';
import { at } from '../../../../core/lists.js';
import type { SeatMove } from '../../../registries/types.js';
import { seatOf } from '../situation.js';
import { atlasOf } from '../spots.js';
import type { Reading } from '../suspicions.js';
import { attack, cast, EVERYONE } from './answers.js';
import { act, arrive, look, settle, walk } from './playout.js';
import type { Trail } from './trail.js';
import { arm, chant, pileIn, takeEffect, type World } from './world.js';

type Step = (world: World) => void;

/** The seat and the location that a move names. If it names none they are its maker, and -1. */
function aimOf(reading: Reading, move: SeatMove): { target: number; room: number } {
  const name = 'cultist' in move ? move.cultist : 'target' in move ? move.target : '';
  const target = seatOf(reading, name);
  const room = reading.routes.board.rooms.indexOf('room' in move ? (move.room ?? '') : name);
  return { target: target < 0 ? move.by : target, room };
}

/** The move itself, if it leaves the turn to go on. */
function begin(reading: Reading, trail: Trail, move: SeatMove): Step {
  const { view, me, routes } = reading;
  const { question } = view;
  const { target, room } = aimOf(reading, move);
  if (question?.kind === 'negate') {
    const { by, power } = question.announced;
    const aim = aimOf(reading, question.announced);
    return (world) => {
      if (move.type === 'power') at(world.hunters, me).power = null;
      else takeEffect(world, at(world.hunters, by), power, at(world.hunters, aim.target), aim.room);
    };
  }
  if (question?.kind === 'take' && move.type === 'take') {
    const card = at(at(trail.piles, routes.board.rooms.indexOf(question.room)), move.index);
    return (world) => arm(world, at(world.hunters, me), 1 << card);
  }
  return (world) => {
    const [mine, other] = [at(world.hunters, me), at(world.hunters, target)];
    if (move.type === 'attack') attack(world, mine, other.body);
    if (move.type === 'power') cast(world, mine, other, room);
  };
}

/** Any attack that a question broke into, and then the rest of the turn. */
function carryOn({ view, me }: Reading, trail: Trail, move: SeatMove): Step {
  const { question, attacked, phase, dice, turn } = view;
  const stillAsked = question?.kind === 'react' && move.type === 'pass' ? question.asked : null;
  const asked = stillAsked?.reduce((bits, seat) => (seat === me ? bits : bits | (1 << seat)), 0) ?? EVERYONE;
  const victim = attacked === null ? null : trail.cultistNumber(attacked);
  const thrown = dice?.reduce((sum, die) => sum + die, 0);
  return (world) => {
    const mover = at(world.hunters, turn);
    if (victim !== null) attack(world, mover, victim, asked);
    if (phase === 'entered') return settle(world, mover);
    act(world, mover);
    return walk(world, mover, thrown);
  };
}

/** Makes a move in a sketch, and plays the rest of that turn. */
export function sketch(reading: Reading, trail: Trail, move: SeatMove): Step {
  const { me, routes, rules } = reading;
  const { target, room } = aimOf(reading, move);
  switch (move.type) {
    case 'move': {
      const spot = atlasOf(routes, rules.restless === true).spot(destinationOf(move));
      return (world) => arrive(world, at(world.hunters, me), spot);
    }
    case 'chant':
      return ({ hunters }) => chant(at(hunters, me), at(hunters, target).body);
    case 'scry':
      return (world) => {
        at(world.hunters, me).seen |= pileIn(world, room);
        look(at(world.hunters, me), at(world.hunters, target));
      };
    case 'end':
      return () => {};
    default: {
      const [first, then] = [begin(reading, trail, move), carryOn(reading, trail, move)];
      return (world) => {
        first(world);
        then(world);
      };
    }
  }
}
