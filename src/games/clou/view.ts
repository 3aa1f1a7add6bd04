import type { Viewer } from '../../core/game.js';
import { at } from '../../core/lists.js';
import type { Table } from '../table.js';
import type { ClouState, ClouView } from './types.js';

export function clouView({ deck, seats }: Table, state: ClouState, viewer: Viewer): ClouView {
  const me = viewer === 'public' ? null : viewer;
  const { secrets } = state;
  const over = state.result !== null;
  const hasLooked = over || (me !== null && at(state.out, me));
  return {
    game: 'clou',
    me,
    phase: state.phase,
    first: state.first,
    turn: state.turn,
    round: state.round,
    dice: state.dice,
    seats: seats.map(({ piece }, seat) => ({
      piece,
      cards: secrets ? at(secrets.hands, seat).length : 0,
      out: at(state.out, seat),
      summoned: at(state.summoned, seat),
    })),
    pieces: state.pieces.map((place, suspect) => ({ name: at(deck.suspects, suspect), place })),
    weapons: state.weapons.map((room, weapon) => ({ name: at(deck.weapons, weapon), room })),
    suggestion: state.suggestion,
    hand: secrets && me !== null ? at(secrets.hands, me) : [],
    solution: secrets && hasLooked ? secrets.solution : null,
    revealed: over ? secrets : null,
  };
}
