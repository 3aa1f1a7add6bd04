import { tellOnly } from '../../../../core/events.js';
import type { Seat } from '../../../../core/game.js';
import { at } from '../../../../core/lists.js';
import { against } from '../../../../engine/objection.js';
import { player } from '../../../../engine/players.js';
import { card } from '../../../../i18n/message.js';
import { seatOf, step } from '../state.js';
import type { Slot } from '../types.js';
import { slotWords } from '../words.js';
import type { PowerRules } from './power.js';
import { weirdSightWords } from './words.js';

/** Only `seat` gets `card`. */
export type Glimpsed = {
  readonly type: 'glimpsed';
  readonly seat: Seat;
  readonly other: Seat;
  readonly slot: Slot;
  readonly card?: string;
};

export const WEIRD_SIGHT: PowerRules<'cultist' | 'card', Glimpsed> = {
  targets: ['cultist', 'card'],
  answers: 'react',
  objection(state, { cultist, card: slot }) {
    if (at(state.players, seatOf(state, cultist))[slot] !== null) return null;
    return against('T8', weirdSightWords.nothingToSee({ cultist: card(cultist), slot: slotWords[slot]() }));
  },
  takeEffect(_, state, { by: seat, cultist, card: slot }) {
    const other = seatOf(state, cultist);
    const seen = at(state.players, other)[slot];
    if (seen === null) throw new Error('There is no card to look at');
    const glimpsed: Glimpsed = { type: 'glimpsed', seat, other, slot };
    return step(state, tellOnly([seat], { ...glimpsed, card: seen }, glimpsed));
  },
  words: weirdSightWords,
  tell: {
    glimpsed(setup, { seat, other, slot, card: seen }) {
      const values = { who: player(setup, seat), rival: player(setup, other), slot: slotWords[slot]() };
      return seen === undefined
        ? weirdSightWords.saw(values)
        : weirdSightWords.sawThis({ ...values, card: card(seen) });
    },
  },
};
