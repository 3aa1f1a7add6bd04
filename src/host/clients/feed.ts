import type { Viewer } from '../../core/game.js';
import { sameData } from '../../core/same-data.js';
import type { View } from '../../games/registries/types.js';
import type { Have, Update, ViewUpdate } from '../../protocol/messages.js';
import type { PartyInfo } from '../../protocol/party.js';
import { runsUnattended } from '../../protocol/slow.js';
import type { ChatLine, Own, TableInfo } from '../../protocol/table.js';
import type { Position } from '../../record/position.js';
import { countdownOf } from '../play/duties.js';
import { sealedByHand } from '../slow/answers.js';
import type { LiveTable } from '../table/live-table.js';
import { isPresent, isSkipping, playersHolding, type TableState } from '../table/state.js';
import { changesBetween } from './differences.js';

interface Sent {
  readonly seen: number;
  readonly view?: View;
}

function infoOf(state: TableState): TableInfo {
  const { kind, stage, code, host, settings, closed, next } = state;
  const players = state.players.map((player) => {
    const { id, name, piece, bot, start, birthday, control, program, muted, removed } = player;
    const marks = { ...(program && { program }), ...(muted && { muted }), ...(removed && { removed }) };
    const present = isPresent(state, player);
    return { id, name, piece, bot, start, birthday, standIn: control !== 'self', present, ...marks };
  });
  const claimant = state.claim?.by ?? null;
  const screens = state.attendance.some(({ bigScreen }) => bigScreen) && { bigScreen: true };
  return {
    kind,
    stage,
    code,
    host,
    claimant,
    players,
    settings,
    skipping: isSkipping(state),
    closed,
    next,
    ...screens,
  };
}

function ownOf(state: TableState, tokenHashes: readonly string[]): Own[] {
  return playersHolding(state, tokenHashes).map((player) => ({
    player: player.id,
    seat: state.players.indexOf(player),
    alwaysPass: player.alwaysPass,
    ...(player.prefer?.length && { prefer: player.prefer }),
    ...(player.pushTo?.length && { pushTo: player.pushTo.map(({ endpoint }) => endpoint) }),
    ...(sealedByHand(state, state.players.indexOf(player)) && { answered: true }),
  }));
}

function differOnlyIn(before: TableState, after: TableState, one: keyof TableState, other: keyof TableState): boolean {
  let key: keyof TableState;
  for (key in after) if (before[key] !== after[key] && key !== one && key !== other) return false;
  return true;
}

/** Remembers what one connection has been told, so that it is told only what is new. */
export class Feed {
  revision = 0;
  private editionId: string | undefined;
  private chatLines: number;
  private sent: Map<Viewer, Sent>;
  private moves = 0;
  private told?: TableState;
  private info?: TableInfo;
  private own?: readonly Own[];
  private party?: PartyInfo;

  constructor(
    private readonly table: LiveTable,
    have?: Have,
  ) {
    // A client that is ahead of the table has seen a database that was since restored from a backup.
    const { chatLines, moves } = table.state;
    const trusted = have && have.chat <= chatLines && have.views.every(({ seen }) => seen <= moves) ? have : undefined;
    this.editionId = have?.edition;
    this.chatLines = trusted?.chat ?? 0;
    this.sent = new Map(trusted?.views.map(({ viewer, seen }) => [viewer, { seen }]));
  }

  /** Null if there is nothing to tell but the moves of bots that skip to the end, or others' private doings. */
  next(tokenHashes: readonly string[], now: number): Update | null {
    const { id, state, position } = this.table;
    // Most moves cost a connection nothing but its snapshot.
    const onlyPlay = this.told && !state.party && differOnlyIn(this.told, state, 'wait', 'moves');
    const news = onlyPlay ? null : this.news(tokenHashes, now);
    const offstage = this.told && state.party && differOnlyIn(this.told, state, 'party', 'chatLines');
    const skipping = isSkipping(state);
    this.told = state;
    if ((skipping || offstage) && Object.keys(news ?? {}).length === 0) return null;
    const due = news?.own !== undefined || this.sent.size === 0 || (!skipping && this.moves !== state.moves);
    const discreet = runsUnattended(state);
    if (discreet && !due && Object.keys(news ?? {}).length === 0) return null;
    // The stored revision would count other seats' sealed answers.
    const revision = discreet ? Math.max(this.revision, state.moves + state.chatLines) : this.table.revision;
    const views = position && due ? this.views(position) : undefined;
    this.revision = revision;
    const countdown = countdownOf(state, position, now);
    return { table: id, revision, views, countdown, waitedMs: now - state.wait.since, ...news };
  }

  private news(
    tokenHashes: readonly string[],
    now: number,
  ): Pick<Update, 'edition' | 'info' | 'own' | 'chat' | 'party'> {
    const { state, edition, chat } = this.table;
    const [info, own] = [infoOf(state), ownOf(state, tokenHashes)];
    const party = this.table.parties?.partyInfo(this.table, tokenHashes, now);
    const partyNews = party ? changesBetween(this.party, party) : [];
    // A latecomer is told what their team has said so far.
    const from = party && this.own && !sameData(own, this.own) ? 0 : this.chatLines;
    const isFor = ({ index, team }: ChatLine): boolean =>
      index >= from && (team === undefined || team === own[0]?.seat);
    const lines = state.chatLines > from ? chat.filter(isFor) : [];
    const news = {
      ...(state.editionId !== this.editionId && { edition: { id: state.editionId, edition } }),
      ...(!sameData(info, this.info) && { info }),
      ...(!sameData(own, this.own) && { own }),
      ...(lines.length > 0 && { chat: lines }),
      ...(partyNews.length > 0 && { party: partyNews }),
    };
    this.editionId = state.editionId;
    this.chatLines = state.chatLines;
    this.info = info;
    this.own = own;
    this.party = party;
    return news;
  }

  private views(position: Position): ViewUpdate[] {
    const seats = this.own?.map(({ seat }) => seat) ?? [];
    const viewers: Viewer[] = seats.length === 1 ? seats : ['public', ...seats];
    const answered = this.own?.flatMap((own) => (own.answered ? own.seat : [])) ?? [];
    const sent = new Map<Viewer, Sent>();
    const views = viewers.map((viewer) => {
      const before = this.sent.get(viewer);
      const from = before?.seen ?? 0;
      const snapshot = this.table.snapshot(position, viewer, from);
      sent.set(viewer, { seen: snapshot.seen, view: snapshot.view });
      const { seen, result, events } = snapshot;
      const waiting = snapshot.waiting.filter((seat) => !answered.includes(seat));
      const options = snapshot.options.filter(({ by }) => !answered.includes(by));
      return {
        viewer,
        from,
        snapshot: { seen, waiting, options, result, events, view: changesBetween(before?.view, snapshot.view) },
      };
    });
    this.sent = sent;
    this.moves = position.seen;
    return views;
  }
}
