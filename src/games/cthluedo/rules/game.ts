import { tellAll } from '../../../core/events.js';
import type { Game, Seat } from '../../../core/game.js';
import type { Random } from '../../../core/random.js';
import { accept } from '../../../core/refusal.js';
import { type Layout, layOut } from '../../../engine/layout.js';
import { breaks, refusalOf } from '../../../engine/objection.js';
import { player } from '../../../engine/players.js';
import type { Setup } from '../../../engine/setup.js';
import { areDice, throwDice, walkOptions } from '../../../engine/walking.js';
import { ruleWords } from '../../../engine/words.js';
import { aimsOf, objectToAim } from './aims.js';
import { cultistsInReach } from './attacks.js';
import { deal, drawDeal, drawInitiative, throwInitiative } from './deal.js';
import { decree, drawDecree, seatAwaitingDecree } from './endings.js';
import { objection } from './objections.js';
import { attack, pass, playPower, take } from './questions.js';
import { performRite, RULE_OF, ritesOf } from './rites.js';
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
import { cthluedoRuleWords } from './words.js';

const MOVE_TYPES: readonly string[] = [
  'roll',
  'move',
  'end',
  'take',
  'attack',
  'pass',
  'power',
  'scry',
  'chant',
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

function options(layout: Layout, state: CthluedoState, by: Seat): CthluedoOption[] {
  if (state.result || seatAwaitingDecree(layout, state) !== null) return [];
  const may = (type: CthluedoSeatMove['type']): boolean => objection(layout, state, by, type) === null;
  const powers = may('power') ? aimsOf(layout, state, by).filter((aim) => !objectToAim(layout, state, aim)) : [];
  if (!waiting(state).includes(by)) return powers;
  const { dice, question } = state;
  const pile = question?.kind === 'take' ? pileAt(layout, state, question.room) : [];
  return [
    ...(dice && may('move') ? walkOptions(walkerOf(layout, state), dice, by, layout.rules.restless) : []),
    ...pile.map((_, index) => ({ by, type: 'take', index }) as const),
    ...(['roll', 'end', 'pass'] as const).filter(may).map((type) => ({ by, type })),
    ...(may('attack') ? cultistsInReach(state) : []).map((cultist) => ({ by, type: 'attack', cultist }) as const),
    ...powers,
    ...(['scry', 'chant'] as const).flatMap((type) =>
      layout.rules[RULE_OF[type]] && may(type) ? ritesOf(layout, state, type) : [],
    ),
  ];
}

function chance(layout: Layout, state: CthluedoState, random: Random): CthluedoChanceMove | null {
  if (state.phase === 'setup') return drawDeal(layout, random);
  if (state.phase === 'initiative') return drawInitiative(state, random);
  if (state.phase === 'dice') return throwDice(random);
  const seat = seatAwaitingDecree(layout, state);
  return seat === null ? null : drawDecree(layout, state, seat, random);
}

function applyChance(layout: Layout, state: CthluedoState, move: CthluedoChanceMove): CthluedoOutcome {
  switch (move.type) {
    case 'setup':
      return state.phase === 'setup' ? deal(layout, state, move) : breaks('T2', ruleWords.dealtOnce());
    case 'initiative':
      if (state.phase === 'initiative') return throwInitiative(state, move);
      return breaks('T3', cthluedoRuleWords.initiativeLate());
    case 'dice': {
      if (state.phase !== 'dice') return breaks('M1', ruleWords.notRolled());
      const { dice } = move;
      if (!areDice(dice, 2)) return breaks('M1', ruleWords.twoDice());
      return accept(step({ ...state, phase: 'move', dice }, tellAll({ type: 'threw', seat: state.turn, dice })));
    }
    case 'decree':
      return decree(layout, state, move);
  }
}

function applySeat(layout: Layout, state: CthluedoState, move: CthluedoSeatMove): CthluedoOutcome {
  const due = seatAwaitingDecree(layout, state);
  if (due !== null) return breaks('newQuarry', cthluedoRuleWords.decreeFirst({ who: player(layout, due) }));
  const objected = objection(layout, state, move.by, move.type);
  if (objected) return refusalOf(objected);
  switch (move.type) {
    case 'roll':
      return accept(step({ ...state, phase: 'dice' }));
    case 'move':
      return moveCultist(layout, state, move);
    case 'take':
      return take(layout, state, move);
    case 'pass':
      return pass(layout, state, move.by);
    case 'attack':
      return attack(layout, state, move);
    case 'power':
      return playPower(layout, state, move);
    case 'scry':
    case 'chant': {
      const done = performRite(layout, state, move);
      return done.ok ? accept(andThen(done.value, (after) => endTurn(layout, after))) : done;
    }
    case 'end': {
      const ended = state.phase === 'entered' ? step(state) : step(state, tellAll({ type: 'stuck', seat: move.by }));
      return accept(andThen(ended, (after) => endTurn(layout, after)));
    }
  }
}

export function createCthluedo(
  setup: Setup,
): Game<CthluedoState, CthluedoMove, CthluedoOption, CthluedoView, CthluedoEvent, CthluedoSecrets> {
  const layout = layOut(setup);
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
    options: (state, seat) => options(layout, state, seat),
    chance: (state, random) => chance(layout, state, random),
    apply: (state, move) => (move.by === 'chance' ? applyChance(layout, state, move) : applySeat(layout, state, move)),
    waiting,
    view: (state, viewer) => cthluedoView(layout, state, viewer),
    secrets: (state) => (state.phase === 'setup' ? null : secretsOf(state)),
    result: (state) => state.result,
  };
}
