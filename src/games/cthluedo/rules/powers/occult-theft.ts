import { tellOnly } from '../../../../core/events.js';
import type { Seat } from '../../../../core/game.js';
import { at } from '../../../../core/lists.js';
import { against } from '../../../../engine/objection.js';
import { player } from '../../../../engine/players.js';
import { card, sentences } from '../../../../i18n/message.js';
import { locationOf, pileAt, seatOf, step, withPile, withPlayer } from '../state.js';
import type { PowerRules } from './power.js';
import { occultTheftWords } from './words.js';

/** Only the two of them get `weapon`. The thief's old one went to the end of the pile in `droppedIn`. */
export type Stole = {
  readonly type: 'stole';
  readonly seat: Seat;
  readonly other: Seat;
  readonly droppedIn: string | null;
  readonly weapon?: string;
};

export const OCCULT_THEFT: PowerRules<'cultist', Stole> = {
  targets: ['cultist'],
  answers: 'react',
  objection(state, { by, cultist }) {
    if (at(state.players, seatOf(state, cultist)).weapon === null) {
      return against('T8', occultTheftWords.unarmed({ cultist: card(cultist) }));
    }
    const hasRoom = at(state.players, by).weapon === null || locationOf(state, by) !== null;
    return hasRoom ? null : against('T8', occultTheftWords.nowhereToDrop());
  },
  whyUseless(state, by) {
    const isAnyArmed = state.players.some((other, seat) => seat !== by && other.weapon !== null);
    return against('T8', isAnyArmed ? occultTheftWords.nowhereToDrop() : occultTheftWords.allUnarmed());
  },
  takeEffect(layout, state, { by: seat, cultist }) {
    const other = seatOf(state, cultist);
    const old = at(state.players, seat).weapon;
    const { weapon } = at(state.players, other);
    if (weapon === null) throw new Error('There is no Weapon to steal');
    const droppedIn = old === null ? null : locationOf(state, seat);
    const robbed = withPlayer(withPlayer(state, seat, { weapon }), other, { weapon: null });
    const after =
      droppedIn === null ? robbed : withPile(layout, robbed, droppedIn, [...pileAt(layout, state, droppedIn), old]);
    const stole: Stole = { type: 'stole', seat, other, droppedIn };
    return step(after, tellOnly([seat, other], { ...stole, weapon }, stole));
  },
  words: occultTheftWords,
  tell: {
    stole(setup, { seat, other, weapon, droppedIn }) {
      const both = { who: player(setup, seat), rival: player(setup, other) };
      return sentences(
        weapon === undefined
          ? occultTheftWords.stole(both)
          : occultTheftWords.stoleThis({ ...both, weapon: card(weapon) }),
        droppedIn !== null && occultTheftWords.dropped({ room: card(droppedIn) }),
      );
    },
  },
};
