import type { Seat } from '../../../../core/game.js';
import { at } from '../../../../core/lists.js';
import { orThrow } from '../../../../core/refusal.js';
import { list, type Message } from '../../../../i18n/message.js';
import type { Position } from '../../../../record/position.js';
import { advise, rateSuggestions } from '../../../../solver/advice.js';
import type { Advice, CardVerdicts } from '../../../../solver/answers.js';
import { certainties } from '../../../../solver/certainties.js';
import type { Notes, Owner } from '../../../../solver/notes.js';
import { cardsInSentence, playerIn } from '../../../../solver/references.js';
import { statementOf } from '../../../../solver/statements.js';
import { type Moment, momentsOf, SeatHistory } from './history.js';
import { bestGuess } from './race.js';
import { learntWords } from './words.js';

export interface SuggestionReview extends Moment {
  readonly seat: Seat;
  readonly made: Advice;
  /** The most telling suggestion in any room that was in reach, which may be the one made. */
  readonly best: Advice;
  /** What became certain. */
  readonly learnt: readonly Message[];
  /** The chance that the seat's best guess was right. */
  readonly chanceBefore: number;
  readonly chanceAfter: number;
}

export function learntBetween(before: Notes, after: Notes): Message[] {
  const [was, now] = [orThrow(certainties(before)).cards, orThrow(certainties(after)).cards];
  const verdict = (cell: CardVerdicts, owner: Owner): string =>
    owner === 'envelope' ? cell.envelope : at(cell.hands, owner);
  const settled = (owner: Owner, wanted: string): CardVerdicts[] =>
    now.filter((cell, card) => verdict(cell, owner) === wanted && verdict(at(was, card), owner) === 'open');
  const seats = [...after.players.keys()];
  const found = ['envelope' as const, ...seats].flatMap((owner) =>
    settled(owner, 'yes').map(({ card }) => statementOf(after, { card, owner, holds: true })),
  );
  // Once a card's owner is known, who lacks it is no news.
  const unplaced = (owner: Owner): string[] =>
    settled(owner, 'no').flatMap(({ card, envelope, hands }) => ([envelope, ...hands].includes('yes') ? [] : card));
  const innocent = unplaced('envelope');
  if (innocent.length > 0) found.push(learntWords.innocent({ cards: cardsInSentence(innocent, 'or') }));
  const lacking = new Map<string, Seat[]>();
  for (const seat of seats.filter((each) => unplaced(each).length > 0)) {
    const key = JSON.stringify(unplaced(seat));
    lacking.set(key, [...(lacking.get(key) ?? []), seat]);
  }
  const ruledOut = [...lacking.values()].map((alike) => {
    const cards = cardsInSentence(unplaced(at(alike, 0)), 'or');
    const players = alike.map((seat) => playerIn(after, seat));
    return alike.length === 1
      ? learntWords.lacks({ who: at(players, 0), cards })
      : learntWords.allLack({ players: { ...list(players), opens: true }, cards });
  });
  return [...found, ...ruledOut];
}

/** The rooms that the seat could have entered in the turn of a move: by the throw that it had, or by a passage. */
function roomsInReach(positions: readonly Position[], seat: Seat, seen: number): string[] {
  const before = positions.slice(0, seen - 1);
  const start = before.findLastIndex(({ told }) => told.some(({ event }) => event.type === 'turn'));
  return before.slice(start).flatMap((position) =>
    position.options(seat).flatMap((option) => {
      if (option.type === 'move' && 'room' in option) return option.room;
      if (option.type !== 'passage') return [];
      return orThrow(position.play(option)).told.flatMap(({ event }) => (event.type === 'passage' ? event.to : []));
    }),
  );
}

/** Each answered suggestion of one seat, in order. They come one at a time, since each takes a moment to judge. */
export function* reviewSuggestions(positions: readonly Position[], seat: Seat): Generator<SuggestionReview> {
  const history = new SeatHistory(positions, seat);
  const moments = momentsOf(positions);
  const { noBoard } = at(positions, 0).setup.rules;
  for (const event of history.events) {
    if (event.type !== 'suggested' || event.seat !== seat) continue;
    // Where everyone shows, the answers are several moves.
    const end = positions.find((position) => position.seen >= event.seen && position.view('public').phase !== 'show');
    const answered = moments.find(({ seen }) => seen === end?.seen);
    if (!answered) return;
    const [before, after] = [history.notesAfter(event.seen - 1), history.notesAfter(answered.seen)];
    const made = at(orThrow(rateSuggestions(before, [event.cards])), 0);
    const rooms = [event.cards[2], ...roomsInReach(positions, seat, event.seen)];
    const advised = orThrow(advise(before)).find(({ cards }) => noBoard || rooms.includes(cards[2]));
    yield {
      ...answered,
      seat,
      made,
      best: advised && advised.bits > made.bits ? advised : made,
      learnt: learntBetween(before, after),
      chanceBefore: bestGuess(before).chance,
      chanceAfter: bestGuess(after).chance,
    };
  }
}
