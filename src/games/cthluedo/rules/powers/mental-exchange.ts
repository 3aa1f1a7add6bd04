import { tellAll, tellOnly } from '../../../../core/events.js';
import type { Seat } from '../../../../core/game.js';
import { at } from '../../../../core/lists.js';
import { player } from '../../../../engine/players.js';
import { card } from '../../../../i18n/message.js';
import { handOf, seatOf, step, withPlayer } from '../state.js';
import type { Player } from '../types.js';
import type { PowerRules } from './power.js';
import { mentalExchangeWords } from './words.js';

/** `cultists` is what `seat` and `other` now control. */
export type Exchanged = {
  readonly type: 'exchanged';
  readonly seat: Seat;
  readonly other: Seat;
  readonly cultists: readonly [string, string];
};

function bodyOf({ cultist, place, weapon, power }: Player): Partial<Player> {
  return { cultist, place, weapon, power };
}

export const MENTAL_EXCHANGE: PowerRules<'cultist', Exchanged> = {
  targets: ['cultist'],
  answers: 'react',
  takeEffect(_, state, { by: seat, cultist }) {
    const other = seatOf(state, cultist);
    const [mine, theirs] = [at(state.players, seat), at(state.players, other)];
    const swapped = withPlayer(withPlayer(state, seat, bodyOf(theirs)), other, bodyOf(mine));
    return step(
      swapped,
      tellAll({ type: 'exchanged', seat, other, cultists: [theirs.cultist, mine.cultist] }),
      ...[seat, other].map((each) =>
        tellOnly([each], { type: 'drew', seat: each, hand: handOf(at(swapped.players, each)) } as const),
      ),
    );
  },
  words: mentalExchangeWords,
  tell: {
    exchanged: (setup, { seat, other, cultists }) =>
      mentalExchangeWords.exchanged({
        who: player(setup, seat),
        rival: player(setup, other),
        cultist: card(cultists[0]),
        rivalCultist: card(cultists[1]),
      }),
  },
};
