import { createContext } from 'react';
import type { Message } from '../../../i18n/message.js';
import type { HelpLevel } from '../../../protocol/table.js';
import type { OpenGame } from '../game/open-game.js';

/** A hint: what to do, and why. */
export interface Tip {
  readonly advice: Message;
  readonly reason: Message;
}

/** What a game's own hint is given. */
export interface HintProps {
  readonly openGame: OpenGame;
  readonly level: HelpLevel;
}

/** A guided game allows only the coach's move, so there the coach gives the hint. */
export const CoachTip = createContext<Tip | null>(null);
