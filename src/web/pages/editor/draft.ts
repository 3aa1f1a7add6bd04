import type { GivenCard } from '../../../edition/check/cards.js';
import type { GameName } from '../../../edition/edition.js';
import { PACKS, type Pack } from '../../../edition/limits.js';
import { isFields } from '../../../formats/values.js';
import { DEFAULT_GAME } from '../../../games/registries/edition-styles.js';

/** One line of a list of names, blank or not. The `id` lets its art and its room on the board survive renaming. */
export interface Line extends GivenCard {
  readonly id: number;
}

/** Two rooms, by their lines' ids. */
export type Passage = readonly [number, number];

export interface PaintedBoard {
  readonly map: string;
  /** The ids of the rooms that A, B and so on stood for when it was painted. */
  readonly rooms: readonly number[];
}

/** An edition in the making: everything as it was typed, however faulty. */
export interface Draft extends Readonly<Record<Pack, readonly Line[]>> {
  readonly game: GameName;
  readonly title: string;
  readonly victim: string;
  /** Only from a file, in which something has gone missing and nobody is murdered. */
  readonly missing?: string;
  /** Lines that were removed, in case they are pasted back, and photos that have no card yet. */
  readonly shelf: readonly Line[];
  readonly lastId: number;
  /** Which generated board to use, while none is painted. */
  readonly seed: number;
  readonly board: PaintedBoard | null;
  /** Null leaves them to the generator. */
  readonly passages: readonly Passage[] | null;
  /** The rooms of a file that gave passages and no board. */
  readonly passageRooms?: readonly number[];
}

export const EMPTY_DRAFT: Draft = {
  game: DEFAULT_GAME,
  title: '',
  victim: '',
  suspects: [],
  weapons: [],
  rooms: [],
  shelf: [],
  lastId: 0,
  seed: 0,
  board: null,
  passages: null,
};

export function isNamed({ name }: Line): boolean {
  return name.trim() !== '';
}

export function cardsOf(draft: Draft, pack: Pack): Line[] {
  return draft[pack].filter(isNamed);
}

export function isBlank(draft: Draft): boolean {
  const hasCards = PACKS.some((pack) => draft[pack].some(isNamed)) || draft.shelf.some((line) => line.picture);
  return !hasCards && `${draft.title}${draft.victim}`.trim() === '';
}

export function withArt(draft: Draft, pack: Pack, id: number, art: Partial<GivenCard>): Draft {
  return { ...draft, [pack]: draft[pack].map((line) => (line.id === id ? { ...line, ...art } : line)) };
}

/** A draft that the browser kept, unless something else has written over it. */
export function readDraft(data: unknown): Draft | undefined {
  if (!isFields(data)) return undefined;
  const isLine = (line: unknown): boolean => isFields(line) && typeof line.name === 'string';
  const hasLines = [...PACKS, 'shelf'].every((list) => Array.isArray(data[list]) && data[list].every(isLine));
  const hasFields = Object.entries(EMPTY_DRAFT).every(([field, value]) => typeof data[field] === typeof value);
  return hasLines && hasFields ? (data as unknown as Draft) : undefined;
}
