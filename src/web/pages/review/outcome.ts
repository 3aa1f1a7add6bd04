import { at } from '../../../core/lists.js';
import { nameOf } from '../../../engine/layout.js';
import { describeTriple } from '../../../games/clou/rules/wording.js';
import type { SeenEvent } from '../../../games/registries/types.js';
import { describeEvent } from '../../../games/registries/wording.js';
import type { Position } from '../../../record/position.js';
import { eventsFor } from '../../../record/snapshot.js';

/** How far a game had gone after these events: Clou's reasons go by turns, and Cthluedo's night by rounds. */
export function timeAfter(position: Position, events: readonly SeenEvent[]): string {
  const { game, round } = position.view('public');
  // The move that ends a turn also begins the next, but belongs to the one that it ends.
  const turns = events.filter(({ type, seen }) => type === 'turn' && seen < position.seen).length;
  return game === 'clou' ? `Turn ${Math.max(1, turns)}` : `Round ${Math.max(1, round)}`;
}

/** How a game ended, in a line. */
export function outcomeOf(positions: readonly Position[]): string {
  const last = at(positions, positions.length - 1);
  const { setup, result } = last;
  if (!result) return 'This record stops before the end of the game.';
  const events = positions.flatMap((position) => eventsFor(position, 'public'));
  const time = timeAfter(last, events);
  const secrets = last.secrets();
  if (secrets && 'solution' in secrets) {
    const winner = result.winner === null ? 'Nobody' : nameOf(setup, result.winner);
    return `${time}: ${winner} won. It was ${describeTriple(secrets.solution)}.`;
  }
  const ending = events.findLast(({ type }) => type === 'ended');
  return `${time}: ${ending && describeEvent(setup, ending, 'public')}`;
}
