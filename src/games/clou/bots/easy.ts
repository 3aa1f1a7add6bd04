import { at } from '../../../core/lists.js';
import { pick } from '../../../core/random.js';
import { PACKS } from '../../../solver/puzzle.js';
import { cardsFrom } from './casebook.js';
import type { Assignment, Detective } from './detective.js';

/** Plays like a child with a pencil: ticks off the cards that it is shown, and ignores everyone else's turns. */
export function easyDetective(
  { casebook, random, likes }: Assignment,
  remembers: (card: number) => boolean = () => true,
): Detective {
  const { seat, packs, heard } = casebook;

  function candidates(pack: number): readonly number[] {
    const own = heard.filter(({ by }) => by === seat);
    const ticked = (card: number): boolean => own.some(({ shown }) => shown === card) && remembers(card);
    const open = at(packs, pack).filter((card) => !casebook.isAtHand(card) && !ticked(card));
    // A card that nobody shows may be lying face down.
    const telling =
      casebook.unvisited().length > 0 ? [] : own.filter(({ shownBy, sequel }) => shownBy === null && !sequel);
    const unanswered = open.filter((card) => telling.some(({ cards }) => cards.includes(card)));
    return [unanswered, open].find((cards) => cards.length > 0) ?? at(packs, pack);
  }

  function any(pack: number): number {
    const liked = pack === 2 && likes ? candidates(pack).filter(likes) : [];
    return pick(liked.length > 0 ? liked : candidates(pack), random);
  }

  return {
    suggest: (room) => cardsFrom((pack) => (pack === 2 && room !== undefined ? room : any(pack))),
    show: (_, held) => pick(held, random),
    accusation() {
      const left = PACKS.flatMap(candidates);
      return left.length === 3 ? { cards: cardsFrom((pack) => at(left, pack)), certain: true } : null;
    },
    /** Face-down cards come first. Once the room is known, its own rooms serve as well, since nobody can answer with them. */
    roomValues() {
      const unvisited = casebook.unvisited();
      const open = unvisited.length > 0 ? unvisited : candidates(2);
      const known = unvisited.length === 0 && open.length === 1;
      return at(packs, 2).map((room) => Number(open.includes(room) || (known && casebook.isAtHand(room))));
    },
  };
}
