import type { Seat } from '../../../core/game.js';
import { at } from '../../../core/lists.js';
import { breaks, type Refused } from '../../../core/refusal.js';
import { type Layout, nameOf } from '../../../engine/layout.js';
import { isHemmedIn } from '../../../engine/walking.js';
import { currentRoom, passageFrom, walkerOf } from './turns.js';
import type { ClouSeatMove, OpenState } from './types.js';

type Objector = (table: Layout, state: OpenState) => Refused | null;

function hasPassage(table: Layout, state: OpenState): boolean {
  return passageFrom(table.edition.passages, currentRoom(table, state)) !== null;
}

function refuseSecondMove(state: OpenState): Refused | null {
  if (state.phase === 'start') return null;
  return breaks(
    'C4',
    state.phase === 'move' ? 'The dice are thrown, so you must move by them' : 'You have had your move this turn',
  );
}

const objectors: Readonly<Record<Exclude<ClouSeatMove['type'], 'show'>, Objector>> = {
  accuse: () => null,

  roll: (table, state) =>
    refuseSecondMove(state) ??
    (isHemmedIn(walkerOf(table, state)) ? breaks('M5', 'Other pieces leave you no step to take') : null),

  passage: (table, state) =>
    refuseSecondMove(state) ??
    (hasPassage(table, state) ? null : breaks('C4', 'You are not in a room with a secret passage')),

  move: (_, state) => {
    if (state.phase === 'start') return breaks('C4', 'Roll the dice before you move');
    return state.phase === 'move' ? null : refuseSecondMove(state);
  },

  suggest: (table, state) => {
    if (state.phase === 'suggest') return null;
    if (state.phase === 'accuse') return breaks('C8', 'You have made your suggestion this turn');
    if (state.phase === 'start' && at(state.summoned, state.turn)) {
      if (table.rules.suggestWhenSummoned) return null;
      return breaks('C6', 'You were brought here by a suggestion, so you must move first');
    }
    const inRoom = currentRoom(table, state) !== null;
    return breaks(
      'C5',
      inRoom ? 'You must move to another room before you suggest' : 'You must enter a room to suggest',
    );
  },

  end: (table, state) => {
    if (state.phase === 'suggest' || state.phase === 'accuse') return null;
    const stuck = state.phase === 'start' && isHemmedIn(walkerOf(table, state)) && !hasPassage(table, state);
    return stuck ? null : breaks('M5', 'You must move on every turn');
  },
};

/** Why a seat may make no move of a type now, whatever it names; null if it may. */
export function objection(table: Layout, state: OpenState, seat: Seat, type: ClouSeatMove['type']): Refused | null {
  if (state.phase === 'setup') return breaks('C2', 'The cards have not been dealt yet');
  const disprover = state.phase === 'show' ? (state.suggestion?.disprover ?? null) : null;
  if (disprover !== null) {
    return type === 'show' && seat === disprover
      ? null
      : breaks('C7', `${nameOf(table, disprover)} must show a card first`);
  }
  if (type === 'show') return breaks('C7', 'There is no suggestion to disprove');
  if (at(state.out, seat)) return breaks('C10', 'After a wrong accusation you take no more turns');
  if (seat !== state.turn) return breaks('M6', `It is ${nameOf(table, state.turn)}'s turn`);
  if (state.phase === 'dice') return breaks('M1', 'The dice are in the air');
  return objectors[type](table, state);
}
