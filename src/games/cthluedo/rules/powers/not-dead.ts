import { tellAll } from '../../../../core/events.js';
import type { Seat } from '../../../../core/game.js';
import { at } from '../../../../core/lists.js';
import { player } from '../../../../engine/players.js';
import { card } from '../../../../i18n/message.js';
import { step, withPlayer } from '../state.js';
import type { PowerRules } from './power.js';
import { notDeadWords } from './words.js';

export type Rose = { readonly type: 'rose'; readonly seat: Seat; readonly cultist: string };

export const NOT_DEAD: PowerRules<never, Rose> = {
  targets: [],
  answers: 'rise',
  takeEffect: (_, state, { by: seat }) =>
    step(
      withPlayer(state, seat, { place: 'centre' }),
      tellAll({ type: 'rose', seat, cultist: at(state.players, seat).cultist }),
    ),
  words: notDeadWords,
  tell: { rose: (setup, { seat, cultist }) => notDeadWords.rose({ who: player(setup, seat), cultist: card(cultist) }) },
};
