import { at, range } from '../../../core/lists.js';
import { reasonOf } from '../../../core/refusal.js';
import type { GivenCard } from '../../../edition/check/cards.js';
import { cellName, type Inspection, inspectEdition } from '../../../edition/check/check.js';
import { type Fault, nounOf } from '../../../edition/check/faults.js';
import type { Edition } from '../../../edition/edition.js';
import { MAX_NAME, MAX_TITLE, PACK_SIZES, PACKS, type Pack } from '../../../edition/limits.js';
import { supplyArt } from '../../../edition/looks/supply-art.js';
import { tidyName } from '../../../formats/names.js';
import { EDITION_STYLES } from '../../../games/registries/edition-styles.js';
import { t } from '../../../i18n/format.js';
import type { Message } from '../../../i18n/message.js';
import { cardsOf, type Draft, isNamed } from './draft.js';
import { layoutOf, paintedBoard } from './draft-board.js';
import { gridOf, mapOf } from './paint.js';
import { editorWords } from './words.js';

/** What a draft amounts to. */
export interface CheckedDraft extends Inspection {
  /** The draft in the form of an edition's file, faults and all. */
  readonly data: object;
  /** Something to draw even while there are faults. */
  readonly preview: Edition;
}

function givenCards(draft: Draft, pack: Pack): GivenCard[] {
  return cardsOf(draft, pack).map(({ name, icon, colour, picture, text, face }) => ({
    name: tidyName(name),
    ...(icon && { icon }),
    ...(colour && { colour }),
    ...(text && { text }),
    ...(face && pack === 'suspects' && { face }),
    ...(picture && { picture }),
  }));
}

/** A list's faults go by line, whichever check found them. */
function inReadingOrder(faults: readonly Fault[]): Fault[] {
  const section = ({ path }: Fault): number => faults.findIndex((other) => other.path[0] === path[0]);
  const line = ({ path: [, index] }: Fault): number => (typeof index === 'number' ? index : -1);
  return [...faults].sort((one, other) => section(one) - section(other) || line(one) - line(other));
}

export function checkDraft(draft: Draft): CheckedDraft {
  const { game, missing } = draft;
  const title = tidyName(draft.title) || t(EDITION_STYLES[game].title);
  const victim = tidyName(draft.victim);
  const [suspects, weapons, rooms] = [
    givenCards(draft, 'suspects'),
    givenCards(draft, 'weapons'),
    givenCards(draft, 'rooms'),
  ];
  const layout = layoutOf(draft);
  const shown = (cards: readonly GivenCard[], pack: Pack): GivenCard[] =>
    cards.slice(0, PACK_SIZES[pack].max).map((card) => ({ ...card, name: card.name.slice(0, 2 * MAX_NAME) }));
  const unnamed = range(PACK_SIZES.rooms.min).map((room) => ({
    name: t(editorWords.unnamedRoom({ noun: nounOf(game, 'rooms'), number: room + 1 })),
  }));
  const boardRooms = [...shown(rooms, 'rooms'), ...unnamed.slice(rooms.length)];
  const passages = layout.passages.map(([from, to]) => [at(boardRooms, from).name, at(boardRooms, to).name] as const);
  const head = { format: 1, game, title, ...(victim && { victim }), ...(missing && { missing }) } as const;

  // A generated board is for a legal list of rooms; with any other, it would add faults that are not the author's.
  const fits = rooms.length === boardRooms.length;
  const sound = fits && new Set(rooms.map((room) => room.name)).size === rooms.length;
  const cards = { ...head, suspects, weapons, rooms, ...((fits || paintedBoard(draft)) && { board: layout.map }) };
  const data = { ...cards, ...((fits || draft.passages) && { passages }) };
  const inspection = inspectEdition(sound ? data : cards);
  const drawn = { suspects: shown(suspects, 'suspects'), weapons: shown(weapons, 'weapons'), rooms: boardRooms };
  const preview = inspection.edition ?? {
    ...head,
    title: title.slice(0, MAX_TITLE),
    ...supplyArt(drawn, game, { warnings: [] }),
    passages,
    board: mapOf(gridOf(layout.map)),
  };
  return { ...inspection, faults: inReadingOrder(inspection.faults), data, preview };
}

/** The line of its list, from 0, that a fault in a card is on. */
export function lineOf(draft: Draft, { path: [field, index] }: Fault): number | undefined {
  const pack = PACKS.find((name) => name === field);
  if (!pack || typeof index !== 'number') return undefined;
  return draft[pack].flatMap((line, number) => (isNamed(line) ? number : []))[index];
}

/** A fault with its line or cell. */
export function placedReason(draft: Draft, fault: Fault): Message {
  const [line, reason] = [lineOf(draft, fault), reasonOf(fault)];
  if (line !== undefined) return editorWords.atLine({ line: line + 1, reason });
  return fault.cell ? editorWords.atCell({ cell: cellName(fault.cell), reason }) : reason;
}
