import { at } from '../../core/lists.js';
import type { Deck } from '../../edition/edition.js';
import { PACK_SIZES, PACKS, type Pack } from '../../edition/limits.js';
import { asWholeNumber, isFields, type Path } from '../../formats/values.js';
import { list } from '../../i18n/message.js';
import { DECK_NAMES, DECKS } from '../decks.js';
import { cardsDealt, handSizeProblem, type Layout, sharedOut } from '../hand-sizes.js';
import { type FaceDown, MAX_PLAYERS, MIN_PLAYERS } from '../notes.js';
import type { Reader } from './reader.js';
import { notesFileWords } from './words.js';

export function readDeck(reader: Reader, value: unknown): Deck | undefined {
  if (value === undefined || value === null) {
    return reader.fault(
      ['deck'],
      notesFileWords.noDeck({ decks: list(DECK_NAMES, 'commas'), example: '{suspects, weapons, rooms}' }),
    );
  }
  if (typeof value === 'string') {
    const index = reader.known(value, 'deck', DECK_NAMES, ['deck']);
    return index === undefined ? undefined : DECKS[at(DECK_NAMES, index)];
  }
  const fields = reader.fields(value, PACKS, ['deck'], '{suspects: [...], weapons: [...], rooms: [...]}');
  if (!fields) return undefined;
  const taken = new Set<string>();
  const readPack = (pack: Pack): string[] => {
    const before = reader.faults.length;
    const cards = reader.list(fields[pack], ['deck', pack], PACK_SIZES[pack].max, (card, path) =>
      reader.newName(isFields(card) ? card.name : card, 'card', taken, path),
    );
    if (cards.length === 0 && reader.faults.length === before)
      reader.fault(['deck', pack], notesFileWords.emptyPack({ field: pack }));
    return cards;
  };
  return { suspects: readPack('suspects'), weapons: readPack('weapons'), rooms: readPack('rooms') };
}

export interface Seated {
  readonly name: string;
  readonly cards: number | null;
}

function readPlayer(reader: Reader, value: unknown, taken: Set<string>, path: Path): Seated | undefined {
  const fields = isFields(value)
    ? reader.fields(value, ['name', 'cards'], path, '{name: Ann, cards: 6}')
    : { name: value };
  const name = fields && reader.newName(fields.name, 'player', taken, path);
  if (!fields || name === undefined) return undefined;
  if (fields.cards === undefined || fields.cards === null) return { name, cards: null };
  const cards = asWholeNumber(fields.cards) ?? -1;
  return cards >= 0 ? { name, cards } : reader.fault(path, notesFileWords.handSize({ name }));
}

export function readFaceDown(reader: Reader, value: unknown, cards: readonly string[]): FaceDown | undefined {
  if (value === undefined || value === null) return undefined;
  const path = ['faceDown'];
  const fields = reader.fields(value, ['count', 'seen'], path, '{count: 4, seen: [Rope]}');
  if (!fields) return undefined;
  const count = asWholeNumber(fields.count) ?? -1;
  if (count < 0) return reader.fault(path, notesFileWords.faceDownCount());
  const seen = reader.cards(fields.seen, cards, [...path, 'seen']);
  if (seen.length > count) return reader.fault(path, notesFileWords.manySeen({ seen: seen.length, count }));
  return count > 0 ? { count, seen } : undefined;
}

/** Wrong hand sizes are a fault, but the players are still given, so that the turns can be checked too. */
export function readPlayers(reader: Reader, value: unknown, layout: Layout): Seated[] | undefined {
  const path = ['players'];
  const taken = new Set<string>();
  const seated = reader.list(value, path, MAX_PLAYERS, (item, place) => readPlayer(reader, item, taken, place));
  if (reader.faults.length > 0) return undefined;
  if (seated.length < MIN_PLAYERS)
    return reader.fault(path, notesFileWords.fewPlayers({ least: MIN_PLAYERS, most: MAX_PLAYERS }));
  const problem = handSizeProblem(
    layout,
    sharedOut(
      layout,
      seated.map(({ cards }) => cards),
    ),
  );
  if (cardsDealt(layout) < 0) reader.fault([layout.faceDown ? 'faceDown' : 'faceUp'], notesFileWords.manyFaceUp());
  else if (problem !== null) reader.fault(path, problem);
  return seated;
}
