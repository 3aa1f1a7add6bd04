import { at } from '../../../core/lists.js';
import { seededRandom } from '../../../core/random.js';
import type { Heard } from './casebook.js';
import type { Assignment, Detective } from './detective.js';
import { easyDetective } from './easy.js';

/** In a hundred cards that it has seen only once: how many slip its mind. */
const FORGETS = 40;

/** It keeps a card in mind for this many suggestions of its own, so it is never seen to ask the same twice running. */
const FRESH = 2;

/** After so many suggestions elsewhere, its favourite room draws it back. */
const HOMESICK = 3;

/** An `easy` with a poor memory and a favourite room. Both cost it time, but it never accuses wrongly. */
export function gentleDetective(assignment: Assignment): Detective {
  const { casebook, favourite } = assignment;
  const asked = (): Heard[] => casebook.heard.filter(({ by, sequel }) => by === casebook.seat && !sequel);

  function remembers(card: number): boolean {
    const showings = casebook.heard.filter(({ by, shown }) => by === casebook.seat && shown === card);
    const lately = asked()
      .slice(-FRESH)
      .some(({ cards }) => cards.includes(card));
    // Seeded by the deal, so that a bot rebuilt in the middle of a game has forgotten the same cards.
    const slips = seededRandom(card, ...casebook.hand)(100) < FORGETS;
    return showings.length > 1 || (showings.length === 1 && (lately || !slips));
  }

  const easy = easyDetective(assignment, remembers);
  return {
    ...easy,
    roomValues() {
      const values = easy.roomValues();
      const lately = asked().slice(-HOMESICK);
      const homesick = lately.length === HOMESICK && lately.every(({ cards }) => cards[2] !== favourite);
      if (favourite === undefined || !homesick) return values;
      return at(casebook.packs, 2).map((room, index) => Math.max(at(values, index), Number(room === favourite)));
    },
  };
}
