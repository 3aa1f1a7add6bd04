import { tellAll } from '../../../../core/events.js';
import type { Seat } from '../../../../core/game.js';
import { at } from '../../../../core/lists.js';
import type { Layout } from '../../../../engine/layout.js';
import { player } from '../../../../engine/players.js';
import { card } from '../../../../i18n/message.js';
import { type CthluedoStep, enter, step } from '../state.js';
import type { CthluedoState } from '../types.js';
import type { PowerRules } from './power.js';
import { foldSpaceWords } from './words.js';

/** Fold Space or Uncanny Summons put `seat`'s cultist in `room`. */
export type Transported = {
  readonly type: 'transported';
  readonly seat: Seat;
  readonly cultist: string;
  readonly room: string;
};

export function transport(layout: Layout, state: CthluedoState, seat: Seat, room: string): CthluedoStep {
  const { cultist } = at(state.players, seat);
  return step(enter(layout, state, seat, room), tellAll({ type: 'transported', seat, cultist, room }));
}

export const FOLD_SPACE: PowerRules<'room', Transported> = {
  targets: ['room'],
  answers: 'react',
  takeEffect: (layout, state, { by, room }) => transport(layout, state, by, room),
  words: foldSpaceWords,
  tell: {
    transported: (setup, { seat, cultist, room }) =>
      foldSpaceWords.transported({ who: player(setup, seat), cultist: card(cultist), room: card(room) }),
  },
};
