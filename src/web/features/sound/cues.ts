import { roomOf } from '../../../board/board.js';
import type { GameEvent } from '../../../games/registries/types.js';

export type Sound =
  | 'dice'
  | 'step'
  | 'door'
  | 'card'
  | 'deal'
  | 'question'
  | 'power'
  | 'attack'
  | 'kill'
  | 'toll'
  | 'turn'
  | 'suspense'
  | 'flip'
  | 'wrong'
  | 'won'
  | 'lost';

/** A quiet background, which plays for as long as the game does. */
export interface Bed {
  /** Notes that swell and fade, in hertz. */
  readonly drone: readonly number[];
  /** Filtered noise: its pitch, and how many times a second it comes and goes. */
  readonly air: { readonly hertz: number; readonly beats: number };
}

export interface GameSound<Event extends GameEvent = GameEvent> {
  /** Only for events that everyone is told of, and only by what everyone is told: the room can hear. */
  soundsOf(event: Event): readonly Sound[];
  readonly bed: Bed;
  /** The chord that a win ends on, in hertz. */
  readonly chord: readonly number[];
}

const MOST_STEPS = 6;
/** Of more events than this at once, the earlier ones go unheard, so that sound never falls behind the game. */
const MOST_EVENTS = 2;

function soundsOf(game: GameSound, event: GameEvent): readonly Sound[] {
  if (event.type === 'threw') return ['dice'];
  if (event.type !== 'moved') return game.soundsOf(event);
  const steps = event.path.slice(0, MOST_STEPS).map((): Sound => 'step');
  return roomOf(event.to) === null ? steps : [...steps, 'door'];
}

/** What is heard, in order, when these events arrive together. */
export function soundsFor(game: GameSound, events: readonly GameEvent[]): Sound[] {
  const audible = events.map((event) => soundsOf(game, event)).filter(({ length }) => length > 0);
  return audible.slice(-MOST_EVENTS).flat();
}
