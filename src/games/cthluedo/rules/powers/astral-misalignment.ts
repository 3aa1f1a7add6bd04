import { tellOnly } from '../../../../core/events.js';
import type { Seat } from '../../../../core/game.js';
import { at } from '../../../../core/lists.js';
import { player } from '../../../../engine/players.js';
import { card } from '../../../../i18n/message.js';
import { seatOf, step, withPlayer } from '../state.js';
import type { PowerRules } from './power.js';
import { astralMisalignmentWords } from './words.js';

/** Only the two of them get `wheres`: what `seat` and `other` now hold. */
export type Misaligned = {
  readonly type: 'misaligned';
  readonly seat: Seat;
  readonly other: Seat;
  readonly wheres?: readonly [string, string];
};

export const ASTRAL_MISALIGNMENT: PowerRules<'cultist', Misaligned> = {
  targets: ['cultist'],
  answers: 'react',
  takeEffect(_, state, { by: seat, cultist }) {
    const other = seatOf(state, cultist);
    const wheres = [at(state.players, other).where, at(state.players, seat).where] as const;
    const swapped = withPlayer(withPlayer(state, seat, { where: wheres[0] }), other, { where: wheres[1] });
    const misaligned: Misaligned = { type: 'misaligned', seat, other };
    return step(swapped, tellOnly([seat, other], { ...misaligned, wheres }, misaligned));
  },
  words: astralMisalignmentWords,
  tell: {
    misaligned(setup, { seat, other, wheres }) {
      const both = { who: player(setup, seat), rival: player(setup, other) };
      if (!wheres) return astralMisalignmentWords.swapped(both);
      return astralMisalignmentWords.swappedThese({ ...both, where: card(wheres[0]), rivalWhere: card(wheres[1]) });
    },
  },
};
