import type { ReactNode } from 'react';
import type { Option, View } from '../../../../games/registries/types.js';
import type { Message } from '../../../../i18n/message.js';
import type { GlyphName } from '../../../ui/Glyph.js';
import type { OpenGame } from '../../game/open-game.js';
import type { Acting } from './use-acting.js';
import { actionWords } from './words.js';

export interface ActingProps<GameView = View> {
  readonly openGame: OpenGame;
  readonly view: GameView;
  readonly acting: Acting;
}

/** A button for one type of move. */
export interface Action<GameView = View> {
  readonly type: Option['type'];
  /** Its shortcut. */
  readonly key: string;
  readonly label: Message;
  /** Stands beside the label for players who cannot read yet. */
  readonly glyph?: GlyphName;
  /** For the list of keys, if the label is too short. */
  readonly meaning?: Message;
  /** Settles the move's details. Without one, a press makes the move. */
  Picker?(props: ActingProps<GameView>): ReactNode;
  /** Bots wait while the picker is open. */
  readonly holdsBots?: boolean;
  opensUnasked?(view: GameView): boolean;
  /** Its button and its picker stay though the move is not on offer, since it may be at any moment. */
  outlastsOffer?(view: GameView): boolean;
}

export const ROLL: Action = { type: 'roll', key: 'R', glyph: 'die', label: actionWords.roll() };
export const END: Action = {
  type: 'end',
  key: 'E',
  glyph: 'check',
  label: actionWords.end(),
  meaning: actionWords.endKey(),
};
