import { at } from '../../../core/lists.js';
import { pick } from '../../../core/random.js';
import { PACKS } from '../../../solver/puzzle.js';
import { cardsFrom } from './casebook.js';
import type { Assignment, Detective } from './detective.js';

/** Plays like a child with a pencil: ticks off the cards that it is shown, and ignores everyone else's turns. */
export function easyDetective({ casebook, random }: Assignment): Detective {
  const { seat, hand, packs, heard } = casebook;

  function candidates(pack: number): readonly number[] {
    const own = heard.filter(({ by }) => by === seat);
    const open = at(packs, pack).filter((card) => !hand.includes(card) && !own.some(({ shown }) => shown === card));
    const unanswered = open.filter((card) =>
      own.some(({ cards, shownBy }) => shownBy === null && cards.includes(card)),
    );
    return [unanswered, open].find((cards) => cards.length > 0) ?? at(packs, pack);
  }

  return {
    suggest: (room) => cardsFrom((pack) => (pack === 2 && room !== undefined ? room : pick(candidates(pack), random))),
    show: (_, held) => pick(held, random),
    accusation() {
      const left = PACKS.flatMap(candidates);
      return left.length === 3 ? { cards: cardsFrom((pack) => at(left, pack)), certain: true } : null;
    },
    /** Once the room is known, its own rooms serve as well, since nobody can answer with them. */
    roomValues() {
      const open = candidates(2);
      return at(packs, 2).map((room) => Number(open.includes(room) || (open.length === 1 && hand.includes(room))));
    },
  };
}
