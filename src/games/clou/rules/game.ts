import { tellAll } from '../../../core/events.js';
import type { Game, Seat } from '../../../core/game.js';
import { accept } from '../../../core/refusal.js';
import { type Layout, layOut } from '../../../engine/layout.js';
import { breaks, refusalOf } from '../../../engine/objection.js';
import type { Setup } from '../../../engine/setup.js';
import type { DiceMove } from '../../../engine/walk-moves.js';
import { areDice, throwDice, walkOptions } from '../../../engine/walking.js';
import { ruleWords } from '../../../engine/words.js';
import { deal, drawDeal } from './deal.js';
import { objection } from './objections.js';
import { accuse, show, showableCards, suggest } from './suggestions.js';
import { type ClouOutcome, endTurn, movePiece, takePassage, walkerOf } from './turns.js';
import type {
  ClouDeal,
  ClouEvent,
  ClouMove,
  ClouOption,
  ClouSeatMove,
  ClouSecrets,
  ClouState,
  ClouView,
} from './types.js';
import { clouViews } from './view.js';

const BARE_OPTIONS = ['roll', 'passage', 'suggest', 'end', 'accuse'] as const;
const MOVE_TYPES: readonly string[] = [...BARE_OPTIONS, 'move', 'show', 'dice'];

export function isClouMove(move: { readonly type: string }): move is ClouMove {
  return move.type === 'setup' ? 'solution' in move : MOVE_TYPES.includes(move.type);
}

function waiting({ phase, suggestion, turn }: ClouState): Seat[] {
  if (phase === 'setup' || phase === 'over') return [];
  return [phase === 'show' ? (suggestion?.disprover ?? turn) : turn];
}

function options(layout: Layout, state: ClouState, by: Seat): ClouOption[] {
  if (!waiting(state).includes(by)) return [];
  const may = (type: ClouSeatMove['type']): boolean => objection(layout, state, by, type) === null;
  if (may('show')) return showableCards(state, by).map((card) => ({ by, type: 'show', card }));
  const walks = state.dice && may('move') ? walkOptions(walkerOf(layout, state), state.dice, by) : [];
  return [...walks, ...BARE_OPTIONS.filter(may).map((type) => ({ by, type }))];
}

function applyChance(layout: Layout, state: ClouState, move: ClouDeal | DiceMove): ClouOutcome {
  if (move.type === 'setup') {
    return state.phase === 'setup' ? deal(layout, state, move) : breaks('C2', ruleWords.dealtOnce());
  }
  if (state.phase !== 'dice') return breaks('M1', ruleWords.notRolled());
  if (!areDice(move.dice, 2)) return breaks('M1', ruleWords.twoDice());
  return accept({
    state: { ...state, phase: 'move', dice: move.dice },
    events: [tellAll({ type: 'threw', seat: state.turn, dice: move.dice })],
  });
}

function applySeat(layout: Layout, state: ClouState, move: ClouSeatMove): ClouOutcome {
  const objected = objection(layout, state, move.by, move.type);
  if (objected) return refusalOf(objected);
  switch (move.type) {
    case 'roll':
      return accept({ state: { ...state, phase: 'dice' }, events: [] });
    case 'move':
      return movePiece(layout, state, move);
    case 'passage':
      return takePassage(layout, state);
    case 'suggest':
      return suggest(layout, state, move);
    case 'show':
      return show(layout, state, move);
    case 'accuse':
      return accuse(layout, state, move);
    case 'end':
      return endTurn(state, state.phase === 'start' ? [tellAll({ type: 'stuck', seat: move.by })] : []);
  }
}

export function createClou(setup: Setup): Game<ClouState, ClouMove, ClouOption, ClouView, ClouEvent, ClouSecrets> {
  const layout = layOut(setup);
  return {
    start: {
      phase: 'setup',
      first: 0,
      turn: 0,
      round: 0,
      dice: null,
      pieces: layout.deck.suspects.map(() => null),
      weapons: [],
      out: layout.seats.map(() => false),
      summoned: layout.seats.map(() => false),
      faceUp: [],
      faceDown: [],
      suggestion: null,
      secrets: null,
      result: null,
    },
    options: (state, seat) => options(layout, state, seat),
    chance: (state, random, arrangement) => {
      if (state.phase === 'setup') return drawDeal(layout, random, arrangement);
      return state.phase === 'dice' ? throwDice(random) : null;
    },
    apply: (state, move) => (move.by === 'chance' ? applyChance(layout, state, move) : applySeat(layout, state, move)),
    waiting,
    view: clouViews(layout),
    secrets: (state) => state.secrets,
    result: (state) => state.result,
  };
}
