import { tellAll } from '../../../core/events.js';
import type { Game, Seat } from '../../../core/game.js';
import type { Random } from '../../../core/random.js';
import { accept, breaks } from '../../../core/refusal.js';
import { type Layout, layOut, nameOf } from '../../../engine/layout.js';
import type { Setup } from '../../../engine/setup.js';
import { areDice, throwDice, walkOptions } from '../../../engine/walking.js';
import { cultistsInReach } from './attacks.js';
import { deal, drawDeal, drawInitiative, throwInitiative } from './deal.js';
import { decree, drawDecree, seatAwaitingDecree } from './endings.js';
import { objection } from './objections.js';
import { aimsOf, refuseAim } from './powers.js';
import { attack, pass, playPower, take } from './questions.js';
import { andThen, type CthluedoOutcome, pileAt, step } from './state.js';
import { endTurn, moveCultist, walkerOf } from './turns.js';
import type {
  CthluedoChanceMove,
  CthluedoEvent,
  CthluedoMove,
  CthluedoOption,
  CthluedoSeatMove,
  CthluedoSecrets,
  CthluedoState,
  CthluedoView,
} from './types.js';
import { cthluedoView, secretsOf } from './view.js';

const MOVE_TYPES: readonly string[] = [
  'roll',
  'move',
  'end',
  'take',
  'attack',
  'pass',
  'power',
  'initiative',
  'dice',
  'decree',
];

export function isCthluedoMove(move: { readonly type: string }): move is CthluedoMove {
  return move.type === 'setup' ? 'who' in move : MOVE_TYPES.includes(move.type);
}

function waiting({ phase, question, turn }: CthluedoState): Seat[] {
  if (phase === 'setup' || phase === 'initiative' || phase === 'over') return [];
  return question ? [...question.asked] : [turn];
}

function options(table: Layout, state: CthluedoState, by: Seat): CthluedoOption[] {
  if (state.result || seatAwaitingDecree(table, state) !== null) return [];
  const may = (type: CthluedoSeatMove['type']): boolean => objection(table, state, by, type) === null;
  const powers = may('power') ? aimsOf(table, state, by).filter((aim) => !refuseAim(table, state, aim)) : [];
  if (!waiting(state).includes(by)) return powers;
  const { dice, question } = state;
  const pile = question?.kind === 'take' ? pileAt(table, state, question.room) : [];
  return [
    ...(dice && may('move') ? walkOptions(walkerOf(table, state), dice, by, table.rules.restless) : []),
    ...pile.map((_, index) => ({ by, type: 'take', index }) as const),
    ...(['roll', 'end', 'pass'] as const).filter(may).map((type) => ({ by, type })),
    ...(may('attack') ? cultistsInReach(state) : []).map((cultist) => ({ by, type: 'attack', cultist }) as const),
    ...powers,
  ];
}

function chance(table: Layout, state: CthluedoState, random: Random): CthluedoChanceMove | null {
  if (state.phase === 'setup') return drawDeal(table, random);
  if (state.phase === 'initiative') return drawInitiative(state, random);
  if (state.phase === 'dice') return throwDice(random);
  const seat = seatAwaitingDecree(table, state);
  return seat === null ? null : drawDecree(state, seat, random);
}

function applyChance(table: Layout, state: CthluedoState, move: CthluedoChanceMove): CthluedoOutcome {
  switch (move.type) {
    case 'setup':
      return state.phase === 'setup' ? deal(table, state, move) : breaks('T2', 'The cards are dealt only once');
    case 'initiative':
      if (state.phase === 'initiative') return throwInitiative(state, move);
      return breaks('T3', 'The throw for the first turn comes just after the deal');
    case 'dice': {
      if (state.phase !== 'dice') return breaks('M1', 'Nobody has rolled the dice');
      const { dice } = move;
      if (!areDice(dice, 2)) return breaks('M1', 'A throw is two dice, each from 1 to 6');
      return accept(step({ ...state, phase: 'move', dice }, tellAll({ type: 'threw', seat: state.turn, dice })));
    }
    case 'decree':
      return decree(table, state, move);
  }
}

function applySeat(table: Layout, state: CthluedoState, move: CthluedoSeatMove): CthluedoOutcome {
  const due = seatAwaitingDecree(table, state);
  if (due !== null) return breaks('newQuarry', `${nameOf(table, due)} must draw a new quarry first`);
  const objected = objection(table, state, move.by, move.type);
  if (objected) return objected;
  switch (move.type) {
    case 'roll':
      return accept(step({ ...state, phase: 'dice' }));
    case 'move':
      return moveCultist(table, state, move);
    case 'take':
      return take(table, state, move);
    case 'pass':
      return pass(table, state, move.by);
    case 'attack':
      return attack(table, state, move);
    case 'power':
      return playPower(table, state, move);
    case 'end': {
      const ended = state.phase === 'entered' ? step(state) : step(state, tellAll({ type: 'stuck', seat: move.by }));
      return accept(andThen(ended, (after) => endTurn(table, after)));
    }
  }
}

export function createCthluedo(
  setup: Setup,
): Game<CthluedoState, CthluedoMove, CthluedoOption, CthluedoView, CthluedoEvent, CthluedoSecrets> {
  const table = layOut(setup);
  return {
    start: {
      phase: 'setup',
      contenders: [],
      first: 0,
      turn: 0,
      round: 0,
      dice: null,
      players: [],
      piles: [],
      question: null,
      attacked: null,
      spent: [],
      ending: null,
      result: null,
    },
    options: (state, seat) => options(table, state, seat),
    chance: (state, random) => chance(table, state, random),
    apply: (state, move) => (move.by === 'chance' ? applyChance(table, state, move) : applySeat(table, state, move)),
    waiting,
    view: (state, viewer) => cthluedoView(table, state, viewer),
    secrets: (state) => (state.phase === 'setup' ? null : secretsOf(state)),
    result: (state) => state.result,
  };
}
