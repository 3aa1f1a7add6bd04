import type { Seat, Viewer } from '../../../core/game.js';
import { at } from '../../../core/lists.js';
import { deckOf } from '../../../edition/edition.js';
import type { Setup } from '../../../engine/setup.js';
import { nameKey } from '../../../formats/names.js';
import {
  everyoneAnswered,
  type Notes,
  passers,
  type SuggestionTurn,
  type Triple,
  type Turn,
} from '../../../solver/notes.js';
import type { GameEvent } from '../../registries/types.js';
import { type Question, questionsOf } from './questions.js';

/** A notes file tells players apart by name alone, so namesakes get their seat's number. */
function playerNames({ seats }: Setup): string[] {
  return seats.map(({ name }, seat) =>
    seats.filter((other) => nameKey(other.name) === nameKey(name)).length > 1 ? `${name} (${seat + 1})` : name,
  );
}

function turnOf({ rules, seats }: Setup, { by, cards, answers }: Question, me: Seat | null): SuggestionTurn {
  const shows = answers
    .filter(({ kind }) => kind !== 'cannot')
    .map(({ seat, card }) => ({ seat, ...(card !== undefined && (seat === me || by === me) && { card }) }));
  const { shows: all, ...first } = everyoneAnswered(shows);
  if (!rules.everyoneShows) return { by, suggests: cards, ...first };
  const unasked = passers(seats.length, by, null).slice(answers.length);
  return { by, suggests: cards, ...first, shows: all, ...(unasked.length > 0 && { unasked }) };
}

/**
 * What a viewer of a game of Clou knows, from all its events so far; null before the deal. Turns keep the table's
 * numbers. The reveal at the end is left out, so that the notes stay what the viewer had to play with.
 */
export function notesFromEvents(setup: Setup, viewer: Viewer, events: readonly GameEvent[]): Notes | null {
  const me = viewer === 'public' ? null : viewer;
  const turns: Turn[] = [];
  const questions = questionsOf(events);
  const seen = new Set<string>();
  let dealt: Extract<GameEvent, { type: 'dealt' }> | undefined;
  let hand: readonly string[] | undefined = me === null ? [] : undefined;
  let solution: Triple | undefined;
  let [number, asked] = [0, 0];
  for (const event of events) {
    if (event.type === 'dealt') dealt = event;
    else if (event.type === 'hand' && event.seat === me) hand = event.cards;
    else if (event.type === 'sawSolution' && event.seat === me) solution = event.solution;
    else if (event.type === 'turn') number++;
    else if (event.type === 'accused' && !event.right) turns.push({ number, by: event.seat, accuses: event.cards });
    else if (event.type === 'suggested') turns.push({ number, ...turnOf(setup, at(questions, asked++), me) });
    else if (event.type === 'looked' && event.seat === me && event.card !== undefined) seen.add(event.card);
  }
  if (!dealt || !hand) return null;
  const names = playerNames(setup);
  const players = dealt.cards.map((cards, seat) => ({ name: at(names, seat), cards }));
  return {
    deck: deckOf(setup.edition),
    players,
    me,
    hand,
    faceUp: dealt.faceUp ?? [],
    ...(dealt.faceDown && { faceDown: { count: dealt.faceDown.length, seen: [...seen] } }),
    ...(setup.rules.everyoneShows && { everyoneShows: true }),
    turns,
    facts: [],
    ...(solution && { solution }),
  };
}
