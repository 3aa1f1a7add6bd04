import type { Board } from '../board/board.js';
import type { Card, Edition } from '../edition/edition.js';
import type { OwnPack } from '../games/registries/art.js';
import type { Message } from '../i18n/message.js';
import type { CardWords } from './card-words.js';
import type { Area } from './geometry.js';
import type { Scene } from './scenery/scenes.js';
import type { Box, Point, Shape } from './shapes.js';
import type { Palette, Theme } from './theme.js';

/** A card of one of these kinds can be drawn in any game, as a card of the pack that the game keeps it in. */
export type Kind = 'suspect' | 'weapon' | 'room';

export interface PackStyle {
  readonly name: Message;
  readonly colour: string;
  /** The emblem on its back, where each pack has its own. */
  readonly icon?: string;
  /** Its cards carry a rule, set upright and given more space than a line of flavour. */
  readonly hasRules?: boolean;
}

export interface CardStyle {
  readonly packs: Readonly<Record<Kind, PackStyle> & Partial<Record<OwnPack, PackStyle>>>;
  /** How far down a full-sized card its picture begins. */
  readonly pictureTop: number;
  /** The picture, its frame and the heading. The name and the caption are set below. */
  front(card: Card, pack: PackStyle, picture: Box, theme: Theme): Shape[];
  /** The picture alone, framed. */
  picture(card: Card, box: Box, theme: Theme): Shape[];
  /** Without its ground. */
  back(title: string, pack: PackStyle | undefined, theme: Theme): Shape[];
  /** The colour that runs off the edges of a back. */
  backColour(pack: PackStyle | undefined, theme: Theme): string;
}

export interface BoardStyle {
  /** The squares, each given by its top left corner. Like `obstacles`, it is not asked for when saving ink. */
  paving(squares: readonly Point[], board: Board, theme: Theme): Shape[];
  /** What cannot be walked on. */
  obstacles(cells: readonly Point[], board: Board, theme: Theme): Shape[];
  /** Stands between the letters and numbers of the border. */
  ornament(middle: Point): string;
  readonly ornamentColour: 'accent' | 'onGround';
  /** What lies on the centre's floor. */
  centre(edition: Edition, centre: Area, theme: Theme): Shape[];
  /** The outline of a room's label. */
  nameplate(box: Box): string;
  /** For rooms whose names suggest no furniture. */
  readonly anyRoom: readonly Scene[];
}

/** All that makes one game's boards and cards look its own. */
export interface GameArt {
  readonly palette: Palette;
  readonly board: BoardStyle;
  readonly cards: CardStyle;
  readonly words: CardWords;
}

/** The picture on the lid of a box is this size. It uses no icon, so the home page needs none. */
export const LID: Box = { x: 0, y: 0, width: 640, height: 480 };
