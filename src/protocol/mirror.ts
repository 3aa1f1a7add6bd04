import type { Viewer } from '../core/game.js';
import { replaceAt } from '../core/lists.js';
import type { Edition } from '../edition/edition.js';
import type { Snapshot } from '../record/snapshot.js';
import type { Change, Have, PictureLink, Update, ViewUpdate } from './messages.js';
import type { PartyInfo } from './party.js';
import type { ChatLine, Countdown, Own, TableInfo } from './table.js';

/** A connection's copy of its table. Parts that an update leaves alone keep their identity. */
export interface Mirror {
  readonly table: string;
  readonly revision: number;
  readonly editionId: string;
  readonly edition: Edition;
  readonly pictures?: readonly PictureLink[];
  readonly info: TableInfo;
  readonly party?: PartyInfo;
  readonly own: readonly Own[];
  readonly chat: readonly ChatLine[];
  /** Each snapshot's `events` are all of that viewer's so far. */
  readonly views: ReadonlyMap<Viewer, Snapshot>;
  readonly countdown: Countdown | null;
}

function changed<Whole>(before: Whole | undefined, changes: readonly Change[]): Whole {
  const view: Record<string, unknown> = { ...before };
  for (const [field, value, index] of changes) {
    const list = view[field];
    view[field] = index !== undefined && Array.isArray(list) ? replaceAt(list, index, value) : value;
  }
  return view as Whole;
}

function mergeViews(known: Mirror['views'], updates: readonly ViewUpdate[]): Mirror['views'] | null {
  const views = new Map<Viewer, Snapshot>();
  for (const { viewer, from, snapshot } of updates) {
    const before = known.get(viewer);
    if (from > (before?.seen ?? 0)) return null;
    const earlier = before?.events.filter(({ seen }) => seen <= from) ?? [];
    const view = changed(before?.view, snapshot.view);
    views.set(viewer, { ...snapshot, view, events: [...earlier, ...snapshot.events] });
  }
  return views;
}

function mergeChat(known: readonly ChatLine[], lines: readonly ChatLine[] = []): readonly ChatLine[] {
  const [first] = lines;
  return first ? [...known.filter(({ index }) => index < first.index), ...lines] : known;
}

/** Null if the update leaves a gap: then `open` the table again without `have`. */
export function applyUpdate(previous: Mirror | null, update: Update): Mirror | null {
  const known = previous?.table === update.table ? previous : undefined;
  const edition =
    update.edition ?? (known && { id: known.editionId, edition: known.edition, pictures: known.pictures });
  const info = update.info ?? known?.info;
  const knownViews = known?.views ?? new Map<Viewer, Snapshot>();
  const views = update.views ? mergeViews(knownViews, update.views) : knownViews;
  if (!edition || !info || !views) return null;
  return {
    table: update.table,
    revision: update.revision,
    editionId: edition.id,
    edition: edition.edition,
    pictures: edition.pictures,
    info,
    party: update.party ? changed(known?.party, update.party) : known?.party,
    own: update.own ?? known?.own ?? [],
    chat: mergeChat(known?.chat ?? [], update.chat),
    views,
    countdown: update.countdown,
  };
}

export function haveOf(mirror: Mirror): Have {
  return {
    edition: mirror.editionId,
    chat: (mirror.chat.at(-1)?.index ?? -1) + 1,
    views: [...mirror.views].map(([viewer, { seen }]) => ({ viewer, seen })),
  };
}
