import { defineWords } from '../i18n/catalogue.js';

export const paperWords = defineWords('paper', { a4: 'A4', letter: 'US Letter' });

export const PAPERS = {
  a4: { name: paperWords.a4(), width: 210, height: 297 },
  letter: { name: paperWords.letter(), width: 215.9, height: 279.4 },
} as const;

export type Paper = keyof typeof PAPERS;

export interface KitOptions {
  readonly paper: Paper;
  readonly inkSaver: boolean;
  /** Gives the cards backs, and lays the whole kit out to be printed on both sides. */
  readonly backs: boolean;
  /** The board alone, on one page of its own size, in place of the kit. */
  readonly poster: boolean;
}
