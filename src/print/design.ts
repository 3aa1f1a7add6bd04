import type { GameArt, PackStyle } from '../art/game-art.js';
import type { Shape } from '../art/shapes.js';
import type { Card, Edition } from '../edition/edition.js';
import type { Rulebook } from '../engine/rulebook.js';
import type { Message } from '../i18n/message.js';
import type { Job, Page } from './page.js';

/** Cards that share a back. No sheet mixes two backs, so a drifting back cannot stray on to a card of another pack. */
export interface Batch {
  readonly name: Message;
  readonly back?: PackStyle;
  readonly cards: readonly { readonly pack: PackStyle; readonly card: Card }[];
}

/** Words, a card with its emblem, or a space to write in. */
export type Label = Message | Card | null;

/** One part of a notebook sheet. */
export interface Grid {
  readonly title: Message;
  readonly columns: readonly Label[];
  readonly rows: readonly Label[];
}

/** What a game brings to its printed kit. The cover, the rules and the board are laid out alike for all. */
export interface KitDesign {
  readonly art: GameArt;
  readonly rulebook: Rulebook;
  lid(edition: Edition): Shape;
  /** In place of the lid when saving ink: about 100 across, around the origin. */
  plainLid(edition: Edition): readonly Shape[];
  /** Who made the game, with no word of its cast. */
  readonly origin: Message;
  /** The line under the title. */
  hook(edition: Edition): Message;
  batches(edition: Edition): Batch[];
  /** The pieces, and whatever else is cut out or laid on the table. */
  parts(job: Job): Page[];
  readonly notebookAdvice: Message;
  notebook(edition: Edition): Grid[];
}
