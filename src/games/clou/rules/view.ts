import type { Viewer } from '../../../core/game.js';
import { at } from '../../../core/lists.js';
import type { Layout } from '../../../engine/layout.js';
import type { ClouState, ClouView } from './types.js';

type Lists = Pick<ClouView, 'seats' | 'pieces' | 'weapons'>;

/** `before` is the lists of another state, whose parts are kept wherever the two states agree. */
function listsOf({ deck, seats }: Layout, state: ClouState, before?: { state: ClouState; lists: Lists }): Lists {
  const kept = (...fields: (keyof ClouState)[]): Lists | undefined =>
    fields.every((field) => before?.state[field] === state[field]) ? before?.lists : undefined;
  return {
    seats:
      kept('secrets', 'out', 'summoned')?.seats ??
      seats.map(({ piece }, seat) => ({
        piece,
        cards: state.secrets ? at(state.secrets.hands, seat).length : 0,
        out: at(state.out, seat),
        summoned: at(state.summoned, seat),
      })),
    pieces:
      kept('pieces')?.pieces ??
      state.pieces.map((place, suspect) => {
        const piece = before?.lists.pieces[suspect];
        return piece?.place === place ? piece : { name: at(deck.suspects, suspect), place };
      }),
    weapons:
      kept('weapons')?.weapons ??
      state.weapons.map((room, index) => {
        const weapon = before?.lists.weapons[index];
        return weapon?.room === room ? weapon : { name: at(deck.weapons, index), room };
      }),
  };
}

/** A server asks for every seat's view after every move, so the long public lists are built only when they change. */
export function clouViews(layout: Layout): (state: ClouState, viewer: Viewer) => ClouView {
  let last: { state: ClouState; lists: Lists } | undefined;
  return (state, viewer) => {
    if (last?.state !== state) last = { state, lists: listsOf(layout, state, last) };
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
      seats: last.lists.seats,
      pieces: last.lists.pieces,
      weapons: last.lists.weapons,
      suggestion: state.suggestion,
      hand: secrets && me !== null ? at(secrets.hands, me) : [],
      faceUp: state.faceUp,
      faceDown: state.faceDown.map(({ room, seenBy }) => {
        const seen = over || (me !== null && seenBy.includes(me));
        return { room, seenBy, card: seen ? (secrets?.faceDown?.[room] ?? null) : null };
      }),
      solution: secrets && hasLooked ? secrets.solution : null,
      revealed: over ? secrets : null,
    };
  };
}
