import type { Seat } from '../../../core/game.js';
import type { Setup } from '../../../engine/setup.js';
import type { Option, SeenEvent, View } from '../../../games/registries/types.js';
import type { Message, Value } from '../../../i18n/message.js';

/** What the room needs to know of a game, mostly to keep secrets on a device that several people share. */
export interface GameRoom {
  tellEvent(setup: Setup, event: SeenEvent): Message | null;
  /** Whether everyone knows that the event told this seat something private. */
  tellsSecret(event: SeenEvent, seat: Seat): boolean;
  /** What is awaited in private: one seat's card, or the answer to a question that any of several may pass. */
  privateAnswer(view: View): 'show' | 'question' | null;
  /** Says what that is. `who` are the players here who may give it. */
  describeAnswer(setup: Setup, view: View, who: Value): Message;
  /** Whether offering it in the open would give away a card. */
  isSecretOption?(option: Option): boolean;
  /** Whether, on a phone, a picker covers the actions just when the cards are most needed. */
  coversActions?(view: View): boolean;
  /** Moves can be made out of turn, so the bots wait while someone reaches for the device. */
  readonly holdsBots: boolean;
  /** Given if a seat may choose to pass every question. */
  readonly alwaysPassHint?: Message;
}
