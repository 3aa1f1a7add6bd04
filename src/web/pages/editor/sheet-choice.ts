import type { Cast } from '../../../edition/cast/cast.js';
import { type Columns, headedColumns, knownHeadings, packsIn, proposeColumns } from '../../../edition/cast/columns.js';
import { PACK_SIZES, PACKS, type Pack } from '../../../edition/limits.js';
import { nameKey } from '../../../formats/names.js';
import type { Sheet } from '../../../formats/sheet.js';
import type { Draft } from './draft.js';
import type { SheetToReview } from './import.js';
import { pairNames } from './same-name.js';

/** As many as can be offered to choose from. */
export const MOST_OFFERED = 1000;

/** The tab that looks most like a list of people. */
export function likeliestTab(sheets: readonly Sheet[]): number {
  const scores = sheets.map(
    ({ rows }) => 100 * packsIn(headedColumns(rows)).length + knownHeadings(rows).score + Math.sign(rows.length),
  );
  return scores.indexOf(Math.max(...scores));
}

/** Names that are pasted in a list are meant for that list, unless their heading says otherwise. */
export function firstColumns({ rows }: Sheet, into: SheetToReview['into']): Columns {
  const columns = proposeColumns(rows);
  const pack = into?.pack ?? 'suspects';
  if (pack === 'suspects' || packsIn(headedColumns(rows)).length > 1) return columns;
  return {
    header: columns.header,
    suspects: [],
    weapons: [],
    rooms: [],
    [pack]: columns[pack].length > 0 ? columns[pack] : columns.suspects,
  };
}

export function withColumn(columns: Columns, column: number, pack: Pack | undefined): Columns {
  const of = (each: Pack): number[] => [
    ...columns[each].filter((other) => other !== column),
    ...(each === pack ? [column] : []),
  ];
  return { ...columns, suspects: of('suspects'), weapons: of('weapons'), rooms: of('rooms') };
}

/** The names on offer for one pack. */
export interface Offer {
  readonly pack: Pack;
  readonly names: readonly string[];
  /** Places in `names`. */
  readonly chosen: readonly number[];
}

/** All that fit or, where there are too many, those that the draft has a card or a photo for. */
export function offersOf(cast: Cast, draft: Draft, into: SheetToReview['into']): Offer[] {
  return PACKS.filter((pack) => cast[pack].entries.length > 0).map((pack) => {
    const entries = cast[pack].entries.slice(0, MOST_OFFERED);
    const kept = into?.pack === pack ? into.kept : [];
    const keys = new Set(entries.map(({ name }) => nameKey(name)));
    const others = kept.filter((name) => !keys.has(nameKey(name)));
    const names = [...others, ...entries.map(({ name }) => name)];
    const known = [...draft[pack], ...draft.shelf.filter((line) => line.picture)].map(({ name }) => name);
    const pairs = names.length > PACK_SIZES[pack].max ? pairNames(names, known) : names;
    const isSound = (place: number): boolean => !entries[place - others.length]?.faulty;
    return { pack, names, chosen: [...names.keys()].filter((place) => pairs[place] !== undefined && isSound(place)) };
  });
}

/** A long list needs some names chosen, and no more than fit. */
export function isSettled({ pack, names, chosen }: Offer): boolean {
  const { max } = PACK_SIZES[pack];
  return chosen.length <= max && (chosen.length > 0 || names.length <= max);
}
