import { accept, type Outcome, reasonOf, refuse } from '../../../core/refusal.js';
import { castOf } from '../../../edition/cast/cast.js';
import { type Columns, knownHeadings } from '../../../edition/cast/columns.js';
import { readSheets, readSheetText, type Sheets } from '../../../edition/cast/read-cast.js';
import { boardSeed, gameNamed } from '../../../edition/check/check.js';
import { readFace } from '../../../edition/check/face.js';
import { editionWords } from '../../../edition/check/words.js';
import { MAX_EDITION_BYTES, PACK_SIZES, PACKS, type Pack } from '../../../edition/limits.js';
import { isColour } from '../../../edition/looks/colour.js';
import { readPicture } from '../../../edition/looks/picture.js';
import { checkDocument } from '../../../edition/read.js';
import { readDocument } from '../../../formats/document.js';
import { findName, tidyName } from '../../../formats/names.js';
import { isWorkbook } from '../../../formats/sheet.js';
import { decodeText } from '../../../formats/text.js';
import { asText, asWholeNumber, type Fields, isFields } from '../../../formats/values.js';
import { DEFAULT_GAME } from '../../../games/registries/edition-styles.js';
import type { Message } from '../../../i18n/message.js';
import { bytesIn } from '../../ui/read-file.js';
import { uiWords } from '../../ui/words.js';
import { cardsOf, type Draft, EMPTY_DRAFT, type Line, type Passage } from './draft.js';
import { headedLists, isTable, type Lists } from './pasted-names.js';
import { retype } from './retype.js';
import { editorWords } from './words.js';

/** A sheet that its owner must look at first. */
export interface SheetToReview extends Sheets {
  /** To read again in another code page. */
  readonly bytes?: Uint8Array;
  /** Where they are known, and need no proposing. */
  readonly columns?: Columns;
  /** The list that it was pasted in, and the names there that it is not to replace. */
  readonly into?: { readonly pack: Pack; readonly kept: readonly string[] };
}

/** What a file or a paste does to the draft. */
export interface Import {
  /** It is another edition, rather than names for this one. */
  readonly isWhole?: boolean;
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
  const face = readFace(fields.face, ['suspects'], { faults: [] });
  return {
    id,
    name: tidyName(name.slice(0, 1000)),
    ...(icon && { icon }),
    ...(isColour(colour) && { colour }),
    ...('uri' in photo && { picture: photo.uri }),
    ...(face && { face }),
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
  const idOf = (name: unknown): number => ids[names.indexOf(findName(asText(name) ?? '', names) ?? '\n')] ?? -1;
  // Passages are kept where the game has none, and where two share a room, for the author to settle.
  const passages = Array.isArray(fields.passages)
    ? fields.passages
        .slice(0, PACK_SIZES.rooms.max)
        .filter(Array.isArray)
        .map(([from, to]): Passage => [idOf(from), idOf(to)])
        .filter(([from, to]) => from !== to && Math.min(from, to) >= 0)
    : null;
  const missing = asText(fields.missing);
  return {
    ...EMPTY_DRAFT,
    ...lines,
    game,
    title: asText(fields.title) ?? '',
    victim: asText(fields.victim) ?? '',
    ...(missing && { missing }),
    lastId,
    seed: boardSeed(names),
    board: typeof fields.board === 'string' ? { map: fields.board.slice(0, 10_000), rooms: ids } : null,
    passages,
    passageRooms: ids,
  };
}

export function withLists(draft: Draft, lists: Lists): Draft {
  const typed = PACKS.reduce(
    (next, pack) => (lists[pack] ? retype(next, pack, lists[pack].slice(0, MOST_LINES).join('\n'), 'pasted') : next),
    draft,
  );
  // The first rooms get the board that the command line would give them.
  const rooms = cardsOf(typed, 'rooms').map((room) => room.name);
  return cardsOf(draft, 'rooms').length === 0 && rooms.length > 0 ? { ...typed, seed: boardSeed(rooms) } : typed;
}

export function importLists(lists: Lists, game = DEFAULT_GAME): Import {
  return { apply: (draft) => withLists(game === DEFAULT_GAME ? draft : { ...draft, game }, lists), problems: [] };
}

/** A sheet goes straight in only if nothing about it is in doubt. */
function importSheets(read: SheetToReview): Import | SheetToReview {
  const cast = castOf(read.sheets);
  if (!cast.ok || read.codePage || cast.value.problems.length > 0) return read;
  if (PACKS.some((pack) => cast.value[pack].entries.length > PACK_SIZES[pack].max)) return read;
  const lists = Object.fromEntries(PACKS.map((pack) => [pack, cast.value[pack].entries.map(({ name }) => name)]));
  return importLists(lists, cast.value.suggests);
}

/** One list with more names than fit, for its owner to choose among. */
export function longList(names: readonly string[], into: NonNullable<SheetToReview['into']>): SheetToReview {
  const columns = { header: -1, suspects: [], weapons: [], rooms: [], [into.pack]: [0] };
  return { sheets: [{ name: '', rows: names.map((name) => [name]) }], columns, into };
}

/** Pasted text that is more than one list: columns from a spreadsheet, or lists under headings. */
export function importText(text: string): Import | SheetToReview | null {
  const sheet = readSheetText(text);
  if (sheet.ok && (isTable(text) || (/[\r\n]/.test(text.trim()) && knownHeadings(sheet.value.rows).score > 1)))
    return importSheets({ sheets: [sheet.value] });
  const lists = headedLists(text.slice(0, 2 ** 16));
  return lists && importLists(lists);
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
    isWhole: true,
    apply: () => draftOf(data),
    problems: checked.ok ? [] : (checked.refusal.problems ?? [checked.refusal]).map(reasonOf),
  });
}

async function importBytes(bytes: Uint8Array): Promise<Outcome<Import | SheetToReview>> {
  const decoded = isWorkbook(bytes) ? undefined : await decodeText(bytes);
  const { text = '', codePage } = decoded?.ok ? decoded.value : {};
  if (/(^|[{,])[^\S\n]*"?(format|game)"?[ \t]*:/m.test(text)) {
    const opened = importEdition(text);
    if (!opened.ok || !codePage) return opened;
    return accept({ ...opened.value, problems: [editorWords.notUnicode({ codePage }), ...opened.value.problems] });
  }
  const listed = !codePage && importText(text);
  if (listed) return accept(listed);
  const read = await readSheets(bytes);
  return read.ok ? accept(importSheets({ ...read.value, bytes })) : read;
}

/** An edition or a sheet, told apart by what it holds. */
export async function importFile(file: Blob): Promise<Outcome<Import | SheetToReview>> {
  const read = await bytesIn(file, MAX_EDITION_BYTES);
  // The readers of workbooks and code pages are fetched when first needed.
  return read.ok ? importBytes(read.value).catch(() => refuse('unavailable', uiWords.readerUnavailable())) : read;
}
