import type { Seat } from '../../../core/game.js';
import { at } from '../../../core/lists.js';
import { accept, type Outcome, refuse } from '../../../core/refusal.js';
import {
  cardsOf,
  everyoneAnswered,
  type Fact,
  inOrderAsked,
  type Notes,
  ownersIn,
  type Triple,
  type Turn,
} from '../../../solver/notes.js';
import { cellKey, type Marks } from '../../features/notebook/own-notes.js';
import { cardsInFact, factAbout, kindOfFact } from './facts.js';
import { notesFrom, renamed, type SetUpDraft } from './set-up-draft.js';
import { companionSetUpWords } from './words.js';

/** The turns, facts and marks of a game in hand, carried over to its changed set-up. */
export function amend(old: Notes, oldMarks: Marks, draft: SetUpDraft): Outcome<{ notes: Notes; marks: Marks }> {
  const missing = new Set<string>();
  const newSeat = (seat: Seat): Seat => draft.players.findIndex(({ id }) => id === seat);
  const seatOf = (seat: Seat): Seat => {
    if (newSeat(seat) < 0) missing.add(at(old.players, seat).name);
    return newSeat(seat);
  };
  const cardOf = (card: string): string => {
    const name = renamed(card, old.deck, draft.deck);
    if (name === undefined) missing.add(card);
    return name ?? card;
  };
  const tripleOf = ([suspect, weapon, room]: Triple): Triple => [cardOf(suspect), cardOf(weapon), cardOf(room)];

  const turns = old.turns.map((turn): Turn => {
    const by = seatOf(turn.by);
    if ('accuses' in turn) return { ...turn, by, accuses: tripleOf(turn.accuses) };
    if (turn.shows) {
      const shows = turn.shows.map(({ seat, card }) => ({
        seat: seatOf(seat),
        ...(card !== undefined && { card: cardOf(card) }),
      }));
      const { card: _, ...rest } = turn;
      return {
        ...rest,
        by,
        suggests: tripleOf(turn.suggests),
        ...everyoneAnswered(inOrderAsked(draft.players.length, by, shows)),
      };
    }
    const shownBy = turn.shownBy === null ? null : seatOf(turn.shownBy);
    return {
      ...turn,
      by,
      suggests: tripleOf(turn.suggests),
      shownBy,
      ...(turn.card !== undefined && { card: cardOf(turn.card) }),
    };
  });
  const facts = old.facts.map(
    (fact): Fact => factAbout(seatOf(fact.player), kindOfFact(fact), cardsInFact(fact).map(cardOf)),
  );
  const solution = old.solution && { solution: tripleOf(old.solution) };
  const count = draft.faceDown ?? 0;
  const seen = old.faceDown?.seen.map(cardOf) ?? [];
  for (const card of seen.slice(count)) missing.add(card);
  const faceDown = count > 0 && { faceDown: { count, seen } };
  const [lost] = missing;
  if (lost !== undefined) {
    return refuse('malformed', companionSetUpWords.stillMentioned({ name: lost }));
  }

  const notes = { ...notesFrom(draft), turns, facts, ...solution, ...faceDown };
  const marks = Object.entries(oldMarks).flatMap(([key, mark]) => {
    const [row = 0, column = 0] = key.split(':').map(Number);
    const newRow = cardsOf(draft.deck).indexOf(renamed(cardsOf(old.deck)[row] ?? '', old.deck, draft.deck) ?? '');
    const owner = ownersIn(old)[column] ?? -1;
    const newColumn = ownersIn(notes).indexOf(typeof owner === 'number' ? newSeat(owner) : owner);
    return newRow < 0 || newColumn < 0 ? [] : [[cellKey(newRow, newColumn), mark] as const];
  });
  return accept({ notes, marks: Object.fromEntries(marks) });
}
