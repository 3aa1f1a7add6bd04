import type { Viewer } from '../../../core/game.js';
import { at } from '../../../core/lists.js';
import { deckOf } from '../../../edition/edition.js';
import type { Setup } from '../../../engine/setup.js';
import { nameKey } from '../../../formats/names.js';
import type { Notes, Triple, Turn } from '../../../solver/notes.js';
import type { GameEvent } from '../../registries/types.js';

/** A notes file tells players apart by name alone, so namesakes get their seat's number. */
function playerNames({ seats }: Setup): string[] {
  return seats.map(({ name }, seat) =>
    seats.filter((other) => nameKey(other.name) === nameKey(name)).length > 1 ? `${name} (${seat + 1})` : name,
  );
}

/**
 * What a viewer of a game of Clou knows, from all its events so far; null before the deal. Turns keep the table's
 * numbers. The reveal at the end is left out, so that the notes stay what the viewer had to play with.
 */
export function notesFromEvents(setup: Setup, viewer: Viewer, events: readonly GameEvent[]): Notes | null {
  const me = viewer === 'public' ? null : viewer;
  const turns: Turn[] = [];
  let sizes: readonly number[] | undefined;
  let hand: readonly string[] | undefined = me === null ? [] : undefined;
  let solution: Triple | undefined;
  let number = 0;
  for (const event of events) {
    if (event.type === 'dealt') sizes = event.cards;
    else if (event.type === 'hand' && event.seat === me) hand = event.cards;
    else if (event.type === 'sawSolution' && event.seat === me) solution = event.solution;
    else if (event.type === 'turn') number++;
    else if (event.type === 'accused' && !event.right) turns.push({ number, by: event.seat, accuses: event.cards });
    else if (event.type === 'suggested') {
      turns.push({ number, by: event.seat, suggests: event.cards, shownBy: event.disprover });
    } else if (event.type === 'showed' && event.card !== undefined && (event.seat === me || event.to === me)) {
      const asked = turns.pop();
      if (asked) turns.push({ ...asked, card: event.card });
    }
  }
  if (!sizes || !hand) return null;
  const names = playerNames(setup);
  const players = sizes.map((cards, seat) => ({ name: at(names, seat), cards }));
  return {
    deck: deckOf(setup.edition),
    players,
    me,
    hand,
    faceUp: [],
    turns,
    facts: [],
    ...(solution && { solution }),
  };
}
