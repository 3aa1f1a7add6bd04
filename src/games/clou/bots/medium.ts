import { best } from '../../../bots/choose.js';
import { at } from '../../../core/lists.js';
import { pick } from '../../../core/random.js';
import { bitCount, PACKS } from '../../../solver/puzzle.js';
import { type Cards, cardsFrom } from './casebook.js';
import type { Assignment, Detective } from './detective.js';

/** What a suggestion is worth in a room that is open, one's own, or another player's. */
const ROOM_VALUES = { open: 1, own: 0.7, held: 0.25 };

/** Perfect logic. It names the open card of each pack that has the fewest possible owners, and accuses when certain. */
export function mediumDetective({ casebook, random }: Assignment): Detective {
  const { seat, hand, packs, heard } = casebook;
  const closest = (pack: number): number =>
    best(casebook.candidates(pack), (card) => -bitCount(casebook.ownersOf(card)), random) as number;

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
      const open = casebook.candidates(2);
      const own = open.length === 1 ? ROOM_VALUES.open : ROOM_VALUES.own;
      const onlyRoomLeft = casebook.candidates(0).length === 1 && casebook.candidates(1).length === 1;
      return at(packs, 2).map((room) => {
        if (open.includes(room)) return ROOM_VALUES.open;
        if (onlyRoomLeft) return 0;
        const wasted = heard.filter(({ by, shown }) => by === seat && shown === room).length;
        return hand.includes(room) ? own : ROOM_VALUES.held ** (1 + wasted);
      });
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
