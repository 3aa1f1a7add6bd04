import { at } from '../../core/lists.js';
import type { Deck } from '../../edition/edition.js';
import { MAX_SEATS, PACK_SIZES, PACKS, type Pack } from '../../edition/limits.js';
import { asWholeNumber, isFields, type Path } from '../../formats/values.js';
import { list, type Message } from '../../i18n/message.js';
import { DECK_NAMES, DECKS } from '../decks.js';
import { cardsDealt, handSizeProblem } from '../hand-sizes.js';
import { MIN_PLAYERS, type Player } from '../notes.js';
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

interface Seated {
  readonly name: string;
  readonly cards: number | null;
}

function readPlayer(reader: Reader, value: unknown, taken: Set<string>, path: Path): Seated | undefined {
  const fields = isFields(value)
    ? reader.fields(value, ['name', 'cards'], path, '{name: Ann, cards: 6}')
    : { name: value };
  const name = fields && reader.newName(fields.name, 'player', taken, path);
  if (!fields || name === undefined) return undefined;
  if (fields.cards === undefined) return { name, cards: null };
  const cards = asWholeNumber(fields.cards) ?? -1;
  return cards >= 0 ? { name, cards } : reader.fault(path, notesFileWords.handSize({ name }));
}

function unevenDeal(dealt: number, seated: readonly Seated[]): Message {
  const [each, over] = [Math.floor(dealt / seated.length), dealt % seated.length];
  const example = `{name: ${at(seated, 0).name}, cards: ${each + 1}}`;
  return notesFileWords.uneven({ dealt, players: seated.length, over, more: each + 1, each, example });
}

function sizesProblem(seated: readonly Seated[], deck: Deck, faceUp: number): Message | null {
  const dealt = cardsDealt(deck, faceUp);
  if (dealt < 0) return notesFileWords.manyFaceUp();
  const sizes = seated.flatMap(({ cards }) => cards ?? []);
  if (sizes.length === 0) return dealt % seated.length === 0 ? null : unevenDeal(dealt, seated);
  const unsized = seated.find(({ cards }) => cards === null);
  if (unsized) return notesFileWords.unsized({ name: unsized.name });
  return handSizeProblem(deck, sizes, faceUp);
}

/** Wrong hand sizes are a fault, but the players are still given, so that the turns can be checked too. */
export function readPlayers(reader: Reader, value: unknown, deck: Deck, faceUp: number): Player[] | undefined {
  const path = ['players'];
  const taken = new Set<string>();
  const seated = reader.list(value, path, MAX_SEATS, (item, place) => readPlayer(reader, item, taken, place));
  if (reader.faults.length > 0) return undefined;
  if (seated.length < MIN_PLAYERS)
    return reader.fault(path, notesFileWords.fewPlayers({ least: MIN_PLAYERS, most: MAX_SEATS }));
  const dealt = cardsDealt(deck, faceUp);
  const problem = sizesProblem(seated, deck, faceUp);
  if (problem !== null) reader.fault(dealt < 0 ? ['faceUp'] : path, problem);
  return seated.map(({ name, cards }) => ({ name, cards: cards ?? dealt / seated.length }));
}
