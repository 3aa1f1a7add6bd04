import type { GameArt } from '../../../art/game-art.js';
import type { Result } from '../../../core/game.js';
import type { Setup } from '../../../engine/setup.js';
import type { GameEvent, View } from '../../../games/registries/types.js';
import type { Message } from '../../../i18n/message.js';
import type { Face } from '../game/games.js';
import type { Sound } from '../sound/cues.js';

/** Cards that are turned one at a time while the table waits. Until the last, nothing in it says whose moment it is. */
export interface Moment {
  readonly title: Message;
  readonly sound: Sound;
  readonly faces: readonly Face[];
  /** Stamped on the cards if they come to nothing. A game's result is left to the reveal. */
  readonly failure?: { readonly stamp: Message; readonly line: Message };
}

export interface Crime {
  readonly faces: readonly Face[];
  /** Two or three sentences, with the cards in <b>. */
  readonly story: readonly Message[];
}

export interface GameFinale<GameView extends View = View, Event extends GameEvent = GameEvent> {
  /** The moment in `events`, which have just led to `view`. It must be the same for every viewer. */
  momentOf(setup: Setup, view: GameView, events: readonly Event[], result: Result | null): Moment | null;
  /** Null if the game was closed with its secrets kept. */
  crimeOf(setup: Setup, view: GameView, result: Result, art: GameArt): Crime | null;
}
