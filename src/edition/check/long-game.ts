import type { GameName } from '../edition.js';
import type { Pack } from '../limits.js';

/** Clou as it comes has 28 cards. */
const MOST_FOR_AN_EVENING = 32;

/** A sentence of warning if so many cards will make a long game, or else null. */
export function longGameWarning(
  cast: { readonly game: GameName } & Readonly<Record<Pack, readonly unknown[]>>,
): string | null {
  if (cast.game === 'cthluedo') {
    const { length } = cast.rooms;
    return length > 9 ? `With ${length} locations to search, expect a long game. Eight or fewer play faster.` : null;
  }
  const cards = cast.suspects.length + cast.weapons.length + cast.rooms.length;
  if (cards <= MOST_FOR_AN_EVENING) return null;
  return `With ${cards} cards to rule out, expect a long game. Clou itself has 28, and about 20 make a quick one.`;
}
