import { at } from '../../core/lists.js';
import type { Deck } from '../../edition/edition.js';
import { MAX_SEATS, PACK_SIZES, PACKS, type Pack } from '../../edition/limits.js';
import { asWholeNumber, isFields, type Path } from '../../formats/values.js';
import { english } from '../../i18n/format.js';
import { DECK_NAMES, DECKS } from '../decks.js';
import { cardsDealt, handSizeProblem } from '../hand-sizes.js';
import { MIN_PLAYERS, type Player } from '../notes.js';
import type { Reader } from './reader.js';

export function readDeck(reader: Reader, value: unknown): Deck | undefined {
  if (value === undefined || value === null) {
    return reader.fault(['deck'], `The notes need a deck: ${DECK_NAMES.join(', ')}, or {suspects, weapons, rooms}.`);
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
      reader.fault(['deck', pack], `The deck needs a list of ${pack}.`);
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
  return cards >= 0 ? { name, cards } : reader.fault(path, `cards must be the number of cards in ${name}'s hand.`);
}

function unevenDeal(dealt: number, seated: readonly Seated[]): string {
  const [each, over] = [Math.floor(dealt / seated.length), dealt % seated.length];
  return (
    `${dealt} cards do not share equally among ${seated.length} players: ${over} would have ${each + 1} and the rest ${each}. ` +
    `Give each hand's size, as in {name: ${at(seated, 0).name}, cards: ${each + 1}}, or list the left-over cards in faceUp.`
  );
}

function sizesProblem(seated: readonly Seated[], deck: Deck, faceUp: number): string | null {
  const dealt = cardsDealt(deck, faceUp);
  if (dealt < 0) return 'Too many cards are face up: three must be in the envelope.';
  const sizes = seated.flatMap(({ cards }) => cards ?? []);
  if (sizes.length === 0) return dealt % seated.length === 0 ? null : unevenDeal(dealt, seated);
  const unsized = seated.find(({ cards }) => cards === null);
  if (unsized) return `Give the size of every hand or of none: ${unsized.name} has no cards field.`;
  const problem = handSizeProblem(deck, sizes, faceUp);
  return problem && english(problem);
}

/** Wrong hand sizes are a fault, but the players are still given, so that the turns can be checked too. */
export function readPlayers(reader: Reader, value: unknown, deck: Deck, faceUp: number): Player[] | undefined {
  const path = ['players'];
  const taken = new Set<string>();
  const seated = reader.list(value, path, MAX_SEATS, (item, place) => readPlayer(reader, item, taken, place));
  if (reader.faults.length > 0) return undefined;
  if (seated.length < MIN_PLAYERS)
    return reader.fault(path, `The notes need a list of ${MIN_PLAYERS} to ${MAX_SEATS} players.`);
  const dealt = cardsDealt(deck, faceUp);
  const problem = sizesProblem(seated, deck, faceUp);
  if (problem !== null) reader.fault(dealt < 0 ? ['faceUp'] : path, problem);
  return seated.map(({ name, cards }) => ({ name, cards: cards ?? dealt / seated.length }));
}
