import type { Viewer } from '../core/game.js';
import type { Have, Update, ViewUpdate } from '../protocol/messages.js';
import type { Own, TableInfo } from '../protocol/table.js';
import { countdownOf } from './duties.js';
import type { LiveTable } from './live-table.js';
import { isPresent, isSkipping, playersHolding, type TableState } from './state.js';

function infoOf(state: TableState): TableInfo {
  const { kind, stage, code, host, settings, closed, next } = state;
  const players = state.players.map((player) => {
    const { id, name, piece, bot, start, birthday, control } = player;
    return { id, name, piece, bot, start, birthday, standIn: control !== 'self', present: isPresent(state, player) };
  });
  return { kind, stage, code, host, players, settings, skipping: isSkipping(state), closed, next };
}

function ownOf(state: TableState, tokenHashes: readonly string[]): Own[] {
  return playersHolding(state, tokenHashes).map((player) => ({
    player: player.id,
    seat: state.players.indexOf(player),
    alwaysPass: player.alwaysPass,
  }));
}

/** Remembers what one connection has been told, so that it is told only what is new. */
export class Feed {
  revision = 0;
  private editionId: string | undefined;
  private chatLines: number;
  private seen: Map<Viewer, number>;
  private info = '';
  private own = '';

  constructor(
    private readonly table: LiveTable,
    have?: Have,
  ) {
    // A client that is ahead of the table has seen a database that was since restored from a backup.
    const { chatLines, moves } = table.state;
    const trusted = have && have.chat <= chatLines && have.views.every(({ seen }) => seen <= moves) ? have : undefined;
    this.editionId = have?.edition;
    this.chatLines = trusted?.chat ?? 0;
    this.seen = new Map(trusted?.views.map(({ viewer, seen }) => [viewer, seen]));
  }

  /** Null while bots skip to the end and there is nothing else to tell. */
  next(tokenHashes: readonly string[], now: number): Update | null {
    const { id, revision, state, edition, position, chat } = this.table;
    const [info, own] = [infoOf(state), ownOf(state, tokenHashes)];
    const [infoText, ownText] = [JSON.stringify(info), JSON.stringify(own)];
    const news = {
      ...(state.editionId !== this.editionId && { edition: { id: state.editionId, edition } }),
      ...(infoText !== this.info && { info }),
      ...(ownText !== this.own && { own }),
      ...(state.chatLines > this.chatLines && { chat: chat.filter(({ index }) => index >= this.chatLines) }),
    };
    if (info.skipping && Object.keys(news).length === 0) return null;
    const moved = !info.skipping && [...this.seen.values()].some((seen) => seen !== state.moves);
    const views = position && (moved || news.own || this.seen.size === 0) && this.views(own);
    this.revision = revision;
    this.editionId = state.editionId;
    this.chatLines = state.chatLines;
    this.info = infoText;
    this.own = ownText;
    return { table: id, revision, ...news, ...(views && { views }), countdown: countdownOf(state, position, now) };
  }

  private views(own: readonly Own[]): ViewUpdate[] {
    const { position } = this.table;
    if (!position) return [];
    const seats = own.map(({ seat }) => seat);
    const viewers: Viewer[] = seats.length === 1 ? seats : ['public', ...seats];
    const views = viewers.map((viewer) => {
      const from = this.seen.get(viewer) ?? 0;
      return { viewer, from, snapshot: this.table.snapshot(position, viewer, from) };
    });
    this.seen = new Map(viewers.map((viewer) => [viewer, position.seen]));
    return views;
  }
}
