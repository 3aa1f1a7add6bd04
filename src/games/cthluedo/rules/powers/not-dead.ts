import { tellAll } from '../../../../core/events.js';
import type { Seat } from '../../../../core/game.js';
import { at } from '../../../../core/lists.js';
import { player } from '../../../../engine/players.js';
import { card } from '../../../../i18n/message.js';
import { type CthluedoStep, enter, step, withPlayer } from '../state.js';
import type { CthluedoState } from '../types.js';
import type { PowerRules } from './power.js';
import { notDeadWords } from './words.js';

/** In the centre, unless there is a `room`. */
export type Rose = { readonly type: 'rose'; readonly seat: Seat; readonly cultist: string; readonly room?: string };

export function riseInCentre(state: CthluedoState, seat: Seat): CthluedoStep {
  const { cultist } = at(state.players, seat);
  return step(withPlayer(state, seat, { place: 'centre' }), tellAll({ type: 'rose', seat, cultist }));
}

export const NOT_DEAD: PowerRules<never, Rose> = {
  targets: [],
  answers: 'rise',
  changedBy: 'revenants',
  takeEffect(layout, state, { by: seat }) {
    const { cultist, fellIn: room } = at(state.players, seat);
    if (room === undefined) return riseInCentre(state, seat);
    return step(enter(layout, state, seat, room), tellAll({ type: 'rose', seat, cultist, room }));
  },
  words: notDeadWords,
  tell: {
    rose(setup, { seat, cultist, room }) {
      const risen = { who: player(setup, seat), cultist: card(cultist) };
      return room === undefined ? notDeadWords.rose(risen) : notDeadWords.roseIn({ ...risen, room: card(room) });
    },
  },
};
