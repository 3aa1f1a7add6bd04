import type { ComponentType } from 'react';
import type { Pack } from '../../../art/card.js';
import type { Edition, GameName } from '../../../edition/edition.js';
import type { Message } from '../../../i18n/message.js';
import type { Settings } from '../../../protocol/table.js';
import { perGame } from '../../ui/per-game.js';
import type { Preset } from './presets.js';

export interface SettingsProps {
  readonly game: GameName;
  readonly edition: Edition;
  readonly players: number;
  readonly settings: Settings;
  readonly onChange: (change: Partial<Settings>) => void;
}

/** What the outside of a game's box says. */
export interface Box {
  readonly tagline: Message;
  /** The aim of the game, in two sentences. */
  pitch(edition: Pick<Edition, 'victim' | 'missing'>): Message;
  /** Whose game it is, in a few words and in full. */
  readonly byline: Message;
  readonly credit: Message;
  /** A class that sets the lid's `--title-background`, `--lid-spacing` and `--lid-case`. */
  readonly lid?: string;
}

type Fields = ComponentType<SettingsProps>;

/** A game's own part of the set-up page and the lobby. */
export interface GameSetup {
  readonly box: Box;
  /** The packs that an edition's suspects, weapons and rooms are drawn as. */
  readonly packs: Readonly<Record<'suspects' | 'weapons' | 'rooms', Pack>>;
  readonly HouseRules: Fields;
  /** The ways to play that have a name, for a table with this edition. */
  presets(edition: Edition): Preset[];
  /** Time limits besides the turn clock. */
  readonly Clocks?: Fields;
  /** These two are shown only in a lobby, so they may use its table. */
  readonly FirstPlayer?: Fields;
  readonly Placement?: Fields;
}

export const gameSetups = perGame<GameSetup>({
  clou: () => import('../../../games/clou/ui/setup/setup.js'),
  cthluedo: () => import('../../../games/cthluedo/ui/setup/setup.js'),
});
