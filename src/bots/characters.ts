import { at } from '../core/lists.js';
import { deckOf } from '../edition/edition.js';
import type { BotSeat } from './bot.js';

/** A homebody has a favourite room, a shadow goes where others are, and a loner where they are not. */
export type Style = 'homebody' | 'shadow' | 'loner';

/** Proper names, the same in every language. Their initials differ, since a notebook's columns may show no more. */
export const CHARACTERS: ReadonlyMap<string, Style> = new Map([
  ['Axel', 'shadow'],
  ['Bolt', 'loner'],
  ['Chip', 'homebody'],
  ['Dot', 'shadow'],
  ['Echo', 'shadow'],
  ['Fizz', 'loner'],
  ['Gizmo', 'homebody'],
  ['Hex', 'loner'],
  ['Iota', 'homebody'],
  ['Jinx', 'shadow'],
]);

type Sitter = Pick<BotSeat, 'setup' | 'seat'>;

/** A character goes with its name, so a record needs nothing more. People, and bots of other names, have none. */
export function styleOf({ setup, seat }: Sitter): Style | undefined {
  const { name, bot } = at(setup.seats, seat);
  return bot === undefined ? undefined : CHARACTERS.get(name);
}

/** The same in every game of an edition, so that people can come to know it. */
export function favouriteRoom({ setup, seat }: Sitter): string {
  const { rooms } = deckOf(setup.edition);
  const letters = [...at(setup.seats, seat).name];
  return at(rooms, letters.reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % rooms.length);
}

/** 1 for a room that suits a bot's style, and otherwise 0. */
export type Liking = (room: string, othersThere: boolean) => number;

export function likingOf(sitter: Sitter): Liking {
  const style = styleOf(sitter);
  const favourite = favouriteRoom(sitter);
  return (room, othersThere) =>
    Number(style === 'homebody' ? room === favourite : style === (othersThere ? 'shadow' : 'loner'));
}
