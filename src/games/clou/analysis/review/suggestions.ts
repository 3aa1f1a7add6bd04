import type { Seat } from '../../../../core/game.js';
import { at, listInWords } from '../../../../core/lists.js';
import { orThrow } from '../../../../core/refusal.js';
import type { Position } from '../../../../record/position.js';
import { advise, rateSuggestions } from '../../../../solver/advice.js';
import type { Advice, CardVerdicts } from '../../../../solver/answers.js';
import { certainties } from '../../../../solver/certainties.js';
import type { Notes, Owner } from '../../../../solver/notes.js';
import { cardsInWords, ownerInWords, placeInWords, sentence } from '../../../../solver/wording.js';
import { type Moment, momentsOf, SeatHistory } from './history.js';
import { bestGuess } from './race.js';

export interface SuggestionReview extends Moment {
  readonly made: Advice;
  /** The most telling suggestion in the same room, which may be the one made. */
  readonly best: Advice;
  /** What became certain, in the seat's own voice. */
  readonly learnt: readonly string[];
  /** The chance that the seat's best guess was right. */
  readonly chanceBefore: number;
  readonly chanceAfter: number;
}

export function learntBetween(before: Notes, after: Notes): string[] {
  const [was, now] = [orThrow(certainties(before)).cards, orThrow(certainties(after)).cards];
  const verdict = (cell: CardVerdicts, owner: Owner): string =>
    owner === 'envelope' ? cell.envelope : at(cell.hands, owner);
  const settled = (owner: Owner, wanted: string): CardVerdicts[] =>
    now.filter((cell, card) => verdict(cell, owner) === wanted && verdict(at(was, card), owner) === 'open');
  const seats = [...after.players.keys()];
  const found = ['envelope' as const, ...seats].flatMap((owner) =>
    settled(owner, 'yes').map(({ card }) => placeInWords(after, card, owner, true)),
  );
  // Once a card's owner is known, who lacks it is no news.
  const unplaced = (owner: Owner): string[] =>
    settled(owner, 'no').flatMap(({ card, envelope, hands }) => ([envelope, ...hands].includes('yes') ? [] : card));
  const lacking = new Map<string, string[]>();
  for (const owner of ['envelope' as const, ...seats]) {
    if (unplaced(owner).length === 0) continue;
    const cards = cardsInWords(unplaced(owner), 'or');
    lacking.set(cards, [...(lacking.get(cards) ?? []), ownerInWords(after, owner)]);
  }
  const ruledOut = [...lacking].map(
    ([cards, owners]) => `${listInWords(owners)} ${owners.length > 1 ? 'do' : 'does'} not have ${cards}`,
  );
  return [...found, ...ruledOut].map(sentence);
}

/** Each answered suggestion of one seat, in order. They come one at a time, since each takes a moment to judge. */
export function* reviewSuggestions(positions: readonly Position[], seat: Seat): Generator<SuggestionReview> {
  const history = new SeatHistory(positions, seat);
  const moments = momentsOf(positions);
  for (const event of history.events) {
    if (event.type !== 'suggested' || event.seat !== seat) continue;
    const answered = moments.find(({ seen }) => seen >= event.seen);
    if (!answered) return;
    const [before, after] = [history.notesAfter(event.seen - 1), history.notesAfter(answered.seen)];
    const made = at(orThrow(rateSuggestions(before, [event.cards])), 0);
    const advised = orThrow(advise(before)).find(({ cards }) => cards[2] === event.cards[2]);
    yield {
      ...answered,
      made,
      best: advised && advised.bits > made.bits ? advised : made,
      learnt: learntBetween(before, after),
      chanceBefore: bestGuess(before).chance,
      chanceAfter: bestGuess(after).chance,
    };
  }
}
