import type { ComponentType } from 'react';
import type { Reader } from '../../../i18n/format.js';
import type { HelpLevel } from '../../../protocol/table.js';
import type { OpenGame } from '../game/open-game.js';
import type { Pencil } from './use-pencil.js';

export interface GamePadProps {
  readonly openGame: OpenGame;
  readonly level: HelpLevel;
  readonly pencil: Pencil;
  /** The seat that is called "you". In a review it need not be the one whose notebook this is. */
  readonly reader: Reader;
}

/** The pages of one game's notebook. */
export type GamePad = ComponentType<GamePadProps>;
