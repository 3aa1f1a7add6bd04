import type { Message } from '../i18n/message.js';
import type { Pack } from './limits.js';
import type { Noun } from './nouns.js';

/** What a game brings to the editions that people make for it. */
export interface EditionStyle {
  readonly nouns: Readonly<Record<Pack, Noun>>;
  /** The game in a line. */
  readonly pitch: Message;
  /** For an edition that is given none. */
  readonly title: Message;
  /** Shown in empty fields. */
  readonly examples: Readonly<Record<Pack | 'victim', Message>>;
  /** For names that suggest nothing. Outlines differ, so that pieces can be told apart in grey, and none insults. */
  readonly spareEmblems: Readonly<Record<Pack, string>>;
  /** A warning, if so many cards will make a long game. */
  longGame(cards: Readonly<Record<Pack, readonly unknown[]>>): Message | null;
}
