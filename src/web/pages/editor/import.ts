import { accept, type Outcome, reasonOf, refuse } from '../../../core/refusal.js';
import { type Cast, castOf } from '../../../edition/cast/cast.js';
import { readCast, readSheetText } from '../../../edition/cast/read-cast.js';
import { boardSeed, gameNamed } from '../../../edition/check/check.js';
import { readPassages } from '../../../edition/check/passages.js';
import { editionWords } from '../../../edition/check/words.js';
import { MAX_EDITION_BYTES, PACKS, type Pack } from '../../../edition/limits.js';
import { isColour } from '../../../edition/looks/colour.js';
import { readPicture } from '../../../edition/looks/picture.js';
import { checkDocument } from '../../../edition/read.js';
import { readDocument } from '../../../formats/document.js';
import { tidyName } from '../../../formats/names.js';
import { decodeText } from '../../../formats/text.js';
import { asText, asWholeNumber, type Fields, isFields } from '../../../formats/values.js';
import { DEFAULT_GAME } from '../../../games/registries/edition-styles.js';
import type { Message } from '../../../i18n/message.js';
import { bytesIn } from '../../ui/read-file.js';
import { cardsOf, type Draft, EMPTY_DRAFT, type Line, type Passage } from './draft.js';
import { headedLists, type Lists } from './pasted-names.js';
import { retype } from './retype.js';

/** What a file or a paste does to the draft. */
export interface Import {
  readonly apply: (draft: Draft) => Draft;
  /** Problems in the file, which was opened all the same so that they can be mended here. */
  readonly problems: readonly Message[];
}

const MOST_LINES = 500;

function lineOf(card: unknown, id: number): Line {
  const fields = isFields(card) ? card : { name: card };
  const [name = '', icon, colour = '', picture = '', text] = ['name', 'icon', 'colour', 'picture', 'text'].map(
    (field) => asText(fields[field]),
  );
  // Only art that is safe to draw is kept: a picture that is an address would be fetched.
  const photo = readPicture(picture, name);
  return {
    id,
    name: tidyName(name.slice(0, 1000)),
    ...(icon && { icon }),
    ...(isColour(colour) && { colour }),
    ...('uri' in photo && { picture: photo.uri }),
    ...(text && { text: tidyName(text) }),
  };
}

/** As much of an edition as can be understood, whether or not it is sound. */
export function draftOf(data: object): Draft {
  const fields = data as Fields;
  let lastId = 0;
  const linesOf = (pack: Pack): Line[] =>
    Array.isArray(fields[pack]) ? fields[pack].slice(0, MOST_LINES).map((card) => lineOf(card, ++lastId)) : [];
  const lines = { suspects: linesOf('suspects'), weapons: linesOf('weapons'), rooms: linesOf('rooms') };
  const [names, ids] = [lines.rooms.map((room) => room.name), lines.rooms.map((room) => room.id)];
  const game = gameNamed(fields.game) ?? DEFAULT_GAME;
  // Passages are kept even where the game has none, in case the author changes the game.
  const pairs = readPassages(fields.passages, DEFAULT_GAME, names, { faults: [], warnings: [] });
  return {
    ...EMPTY_DRAFT,
    ...lines,
    game,
    title: asText(fields.title) ?? '',
    victim: asText(fields.victim) ?? '',
    lastId,
    seed: boardSeed(names),
    board: typeof fields.board === 'string' ? { map: fields.board.slice(0, 10_000), rooms: ids } : null,
    passages: pairs?.map(([from, to]): Passage => [ids[from] ?? -1, ids[to] ?? -1]) ?? null,
  };
}

function withLists(draft: Draft, lists: Lists): Draft {
  const typed = PACKS.reduce(
    (next, pack) => (lists[pack] ? retype(next, pack, lists[pack].slice(0, MOST_LINES).join('\n')) : next),
    draft,
  );
  const rooms = cardsOf(typed, 'rooms');
  const keepsBoard = !lists.rooms || rooms.some((room) => draft.board?.rooms.includes(room.id));
  return keepsBoard
    ? typed
    : { ...typed, seed: boardSeed(rooms.map((room) => room.name)), board: null, passages: null };
}

function importCast(cast: Cast): Import {
  const lists = Object.fromEntries(PACKS.map((pack) => [pack, cast[pack].entries.map(({ name }) => name)]));
  return {
    apply: (draft) => withLists(cast.suggests === DEFAULT_GAME ? draft : { ...draft, game: cast.suggests }, lists),
    problems: cast.problems.slice(0, 20).map(reasonOf),
  };
}

/** Pasted text that says which names are which: columns from a spreadsheet, or lists under headings. */
export function importText(text: string): Import | null {
  const sheet = readSheetText(text);
  const cast = sheet.ok ? castOf([sheet.value]) : sheet;
  if (cast.ok) return importCast(cast.value);
  const lists = headedLists(text.slice(0, 2 ** 16));
  return lists && { apply: (draft) => withLists(draft, lists), problems: [] };
}

function importEdition(text: string): Outcome<Import> {
  const document = readDocument(text, MAX_EDITION_BYTES);
  if (!document.ok) return document;
  const { data } = document.value;
  const checked = checkDocument(document.value, text);
  const usable =
    isFields(data) && PACKS.some((pack) => Array.isArray(data[pack])) && (asWholeNumber(data.format) ?? 1) <= 1;
  if (!usable) return checked.ok ? refuse('malformed', editionWords.notAnEdition()) : checked;
  return accept({
    apply: () => draftOf(data),
    problems: checked.ok ? [] : (checked.refusal.problems ?? [checked.refusal]).map(reasonOf),
  });
}

/** An edition or a cast sheet, told apart by what it holds. */
export async function importFile(file: Blob): Promise<Outcome<Import>> {
  const read = await bytesIn(file, MAX_EDITION_BYTES);
  if (!read.ok) return read;
  const bytes = read.value;
  const decoded = await decodeText(bytes);
  const text = decoded.ok ? decoded.value.text : '';
  if (/(^|[{,])[ \t]*"?(format|game)"?[ \t]*:/m.test(text)) return importEdition(text);
  const listed = importText(text);
  if (listed) return accept(listed);
  const cast = await readCast(bytes);
  return cast.ok ? accept(importCast(cast.value)) : cast;
}
