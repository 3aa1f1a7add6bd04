import { seatOf } from '../state.js';
import { transport } from './fold-space.js';
import type { PowerRules } from './power.js';
import { uncannySummonsWords } from './words.js';

export const UNCANNY_SUMMONS: PowerRules<'cultist' | 'room'> = {
  targets: ['cultist', 'room'],
  answers: 'react',
  changedBy: 'chanting',
  takeEffect: (layout, state, { cultist, room }) => transport(layout, state, seatOf(state, cultist), room),
  words: uncannySummonsWords,
};
