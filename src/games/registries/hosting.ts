import type { Random } from '../../core/random.js';
import type { Edition, GameName } from '../../edition/edition.js';
import { CLOU_HOSTING } from '../clou/hosting.js';
import { CTHLUEDO_HOSTING } from '../cthluedo/hosting.js';
import type { GameEvent, Option, SeatMove, View } from './types.js';

/** What a table's bots and clocks ask of a game. Views and events are an onlooker's, so no answer betrays a card. */
export interface Hosting<OwnView = View, OwnEvent = GameEvent, OwnOption = Option> {
  /** The kind of the open question, if it goes to several seats at once and each may pass. */
  sharedQuestion(view: OwnView): string | null;
  /** Everyone can see that nobody has an answer to that question. */
  isUnanswerable(view: OwnView): boolean;
  /** The table waits for a reply rather than for a step of someone's turn, so that haste or delay would be a tell. */
  awaitsReply(view: OwnView): boolean;
  /** Nobody may move out of turn just now, so keeping the bots waiting would help no one. */
  barsInterruptions?(view: OwnView): boolean;
  /** Milliseconds that people need to take in one of the game's own events. */
  timeToNotice(event: OwnEvent): number;
  /** A move for a waiting seat that needs no thought and risks nothing. */
  plainMove(options: readonly OwnOption[], random: Random, edition?: Edition): SeatMove;
}

/** Each is only ever given views, events and options of its own game. */
export const HOSTING: Readonly<Record<GameName, Hosting>> = { clou: CLOU_HOSTING, cthluedo: CTHLUEDO_HOSTING };
