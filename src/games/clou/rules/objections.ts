import type { Seat } from '../../../core/game.js';
import { at } from '../../../core/lists.js';
import type { Layout } from '../../../engine/layout.js';
import { against, type Objection } from '../../../engine/objection.js';
import { passageFrom } from '../../../engine/passages.js';
import { player } from '../../../engine/players.js';
import { isHemmedIn } from '../../../engine/walking.js';
import { ruleWords } from '../../../engine/words.js';
import { currentRoom, walkerOf } from './turns.js';
import type { ClouSeatMove, OpenState } from './types.js';
import { clouRuleWords } from './words.js';

type Objector = (layout: Layout, state: OpenState) => Objection | null;

function hasPassage(layout: Layout, state: OpenState): boolean {
  return passageFrom(layout.edition.passages, currentRoom(layout, state)) !== null;
}

function objectToSecondMove(state: OpenState): Objection | null {
  if (state.phase === 'start') return null;
  return against('C4', state.phase === 'move' ? ruleWords.thrown() : clouRuleWords.moved());
}

type Objectors = Readonly<Record<Exclude<ClouSeatMove['type'], 'show'>, Objector>>;

const ON_BOARD: Objectors = {
  accuse: () => null,

  roll: (layout, state) =>
    objectToSecondMove(state) ?? (isHemmedIn(walkerOf(layout, state)) ? against('M5', clouRuleWords.hemmedIn()) : null),

  passage: (layout, state) =>
    objectToSecondMove(state) ?? (hasPassage(layout, state) ? null : against('C4', clouRuleWords.noPassage())),

  move: (_, state) => {
    if (state.phase === 'start') return against('C4', ruleWords.rollFirst());
    return state.phase === 'move' ? null : objectToSecondMove(state);
  },

  suggest: (layout, state) => {
    if (state.phase === 'suggest') return null;
    if (state.phase === 'accuse') return against('C8', clouRuleWords.suggested());
    if (state.phase === 'start' && at(state.summoned, state.turn)) {
      if (layout.rules.suggestWhenSummoned) return null;
      return against('C6', clouRuleWords.summoned());
    }
    const inRoom = currentRoom(layout, state) !== null;
    return against('C5', inRoom ? clouRuleWords.sameRoom() : clouRuleWords.noRoom());
  },

  end: (layout, state) => {
    if (state.phase === 'suggest' || state.phase === 'accuse') return null;
    const stuck = state.phase === 'start' && isHemmedIn(walkerOf(layout, state)) && !hasPassage(layout, state);
    return stuck ? null : against('M5', ruleWords.mustMove());
  },
};

const nowhereToGo: Objector = () => against('noBoard', clouRuleWords.noBoard());

const WITHOUT_BOARD: Objectors = {
  accuse: () => null,
  roll: nowhereToGo,
  passage: nowhereToGo,
  move: nowhereToGo,
  suggest: (_, { phase }) => (phase === 'start' ? null : against('C8', clouRuleWords.suggested())),
  end: (_, { phase }) => (phase === 'start' ? against('noBoard', clouRuleWords.suggestFirst()) : null),
};

/** Why a seat may make no move of a type now, whatever it names; null if it may. */
export function objection(layout: Layout, state: OpenState, seat: Seat, type: ClouSeatMove['type']): Objection | null {
  if (state.phase === 'setup') return against('C2', ruleWords.notDealt());
  const disprover = state.phase === 'show' ? (state.suggestion?.disprover ?? null) : null;
  if (disprover !== null) {
    return type === 'show' && seat === disprover
      ? null
      : against('C7', clouRuleWords.showFirst({ who: player(layout, disprover) }));
  }
  if (type === 'show') return against('C7', clouRuleWords.nothingToDisprove());
  if (at(state.out, seat)) return against('C10', clouRuleWords.out());
  if (seat !== state.turn) return against('M6', ruleWords.notYourTurn({ who: player(layout, state.turn) }));
  if (state.phase === 'dice') return against('M1', ruleWords.inTheAir());
  return (layout.rules.noBoard ? WITHOUT_BOARD : ON_BOARD)[type](layout, state);
}
