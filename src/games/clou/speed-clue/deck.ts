import { range } from '../../../core/lists.js';
import { packsOf } from '../../../solver/puzzle.js';

/** The contest's names for the classic deck: suspects, weapons, then rooms. */
export const CODES: readonly string[] = 'Gr Mu Pe Pl Sc Wh Ca Kn Pi Re Ro Wr Ba Bi Co Di Ha Ki Li Lo St'.split(' ');

export const CARD_PACKS: readonly number[] = packsOf(6, 6, 9);

/** Earlier seats get the extra cards. */
export function handSizes(players: number): number[] {
  return range(players).map((seat) => Math.ceil((CODES.length - 3 - seat) / players));
}
