import { best } from '../../../bots/choose.js';
import { at } from '../../../core/lists.js';
import { pick } from '../../../core/random.js';
import { bitCount, PACKS } from '../../../solver/puzzle.js';
import { type Cards, cardsFrom } from './casebook.js';
import type { Assignment, Detective } from './detective.js';

/** What a suggestion is worth in a room that is open, one's own, or another player's; and a look at a face-down card. */
const ROOM_VALUES = { open: 1, own: 0.7, held: 0.25, look: 1 };

/** Perfect logic. It names the open card of each pack that has the fewest possible owners, and accuses when certain. */
export function mediumDetective({ casebook, random, likes }: Assignment): Detective {
  const { seat, packs, heard } = casebook;
  /** No answer can tell a face-down card from the solution. */
  const askable = (pack: number): number[] => casebook.candidates(pack).filter((card) => casebook.isAnswerable(card));

  function closest(pack: number): number {
    const cards = askable(pack);
    const score = (card: number): number => (pack === 2 && likes?.(card) ? 0.5 : 0) - bitCount(casebook.ownersOf(card));
    return best(cards.length > 0 ? cards : casebook.candidates(pack), score, random) as number;
  }

  function askingValues(): number[] {
    const open = askable(2);
    const own = open.length === 0 ? ROOM_VALUES.open : ROOM_VALUES.own;
    const onlyRoomLeft = askable(0).length === 0 && askable(1).length === 0;
    const candidates = casebook.candidates(2);
    return at(packs, 2).map((room) => {
      if (open.includes(room)) return ROOM_VALUES.open;
      if (onlyRoomLeft) return 0;
      if (casebook.isAtHand(room) || candidates.includes(room)) return own;
      return ROOM_VALUES.held ** (1 + heard.filter(({ by, shown }) => by === seat && shown === room).length);
    });
  }

  return {
    suggest: (room) => cardsFrom((pack) => (pack === 2 && room !== undefined ? room : closest(pack))),
    show: (asker, held) =>
      held.find((card) => heard.some(({ by, shownBy, shown }) => by === asker && shownBy === seat && shown === card)) ??
      pick(held, random),
    accusation() {
      const left = PACKS.flatMap((pack) => casebook.candidates(pack));
      return left.length === 3 ? { cards: cardsFrom((pack) => at(left, pack)), certain: true } : null;
    },
    roomValues() {
      const visits = casebook.worthVisiting();
      const rooms = at(packs, 2);
      return askingValues().map((value, index) => value + (visits.includes(at(rooms, index)) ? ROOM_VALUES.look : 0));
    },
  };
}

/** A `medium` that names a card of its own in three suggestions out of ten: a sparring partner for `hard`. */
export function bluffingDetective(assignment: Assignment): Detective {
  const { casebook, random } = assignment;
  const honest = mediumDetective(assignment);
  return {
    ...honest,
    suggest(room) {
      const cards = honest.suggest(room);
      const own = casebook.hand.filter((card) => room === undefined || !at(casebook.packs, 2).includes(card));
      if (own.length === 0 || random(10) >= 3) return cards;
      const card = pick(own, random);
      const bluff: Cards = cardsFrom((pack) => (at(casebook.packs, pack).includes(card) ? card : at(cards, pack)));
      return casebook.hasSuggested(bluff) ? cards : bluff;
    },
  };
}
