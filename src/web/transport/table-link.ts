import { type Refusal, reasonOf, refuse } from '../../core/refusal.js';
import type { SeatMove } from '../../games/registries/types.js';
import type { Message } from '../../i18n/message.js';
import { HEARTBEAT_MS } from '../../protocol/limits.js';
import type { LobbyRequest, NewPlayer, PartyRequest, Reply, SeatRequest, Update } from '../../protocol/messages.js';
import { applyUpdate, haveOf, type Mirror } from '../../protocol/mirror.js';
import type { PlayerId } from '../../protocol/table.js';
import { pause, Store } from '../ui/store.js';
import { isMoved, movedSeats, setAside } from './moved-seats.js';
import { dropTokens, keepTokens, markOver, myTables, tokensFor } from './my-tables.js';
import { fetchPictures, illustrated } from './pictures.js';
import { type Answer, isPassing, OFFLINE, RETRY_MS, type Transport } from './transport.js';
import { holdNotes, type MergeNotes, rebaseNotes, releaseNotes, unsentNotes } from './unsent-notes.js';
import { transportWords } from './words.js';

const BEAT_ANSWER_MS = 8_000;
const TYPING_PAUSE_MS = 700;

const ALREADY_MOVED = refuse('stale', transportWords.alreadyMoved()).refusal;

export type TableRequest = LobbyRequest | SeatRequest | PartyRequest;

export interface TableState {
  readonly mirror: Mirror | null;
  /** The table is open on a live connection. */
  readonly open: boolean;
  /** Why the table will never open. */
  readonly gone: Message | null;
  /** A fault of the server's that is being waited out. */
  readonly trouble: Message | null;
  /** A seat of this device's was removed, or given to a new link. */
  readonly lostSeat: boolean;
  readonly notes: ReadonlyMap<PlayerId, string>;
  /** When the mirror's countdown ends, by `Date.now`. */
  readonly deadline: number;
  /** When the table began to wait for its present decision, likewise. */
  readonly waitingSince: number;
  /** Something that the user asked for has not been answered yet. */
  readonly sending: boolean;
  /** How often pictures have been added to the mirror's edition. */
  readonly redrawn: number;
}

export interface LinkOptions {
  readonly transport: Transport;
  /** In place of those that this browser keeps for the table. A big screen shows none. */
  readonly tokens?: readonly string[];
  readonly bigScreen?: boolean;
  readonly mergeNotes: MergeNotes;
}

/** Keeps one table open through reloads, restarts and changes of network. */
export class TableLink extends Store<TableState> {
  readonly transport: Transport;
  private running = false;
  /** Counts attempts to open, so that an overtaken one can tell. */
  private attempt = 0;
  private shown: readonly string[] = [];
  private players = new Map<PlayerId, string>();
  private unanswered = 0;
  private fetching = new AbortController();
  private notesTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly table: string,
    private readonly options: LinkOptions,
  ) {
    super({
      mirror: null,
      open: false,
      gone: null,
      trouble: null,
      lostSeat: false,
      notes: new Map(),
      deadline: 0,
      waitingSince: 0,
      sending: false,
      redrawn: 0,
    });
    this.transport = options.transport;
  }

  /** Returns the function that closes it. */
  start(): () => void {
    this.running = true;
    const listening = new AbortController();
    const heart = setInterval(() => void this.beat(), HEARTBEAT_MS);
    const stops = [
      this.transport.onUpdate((update) => this.receive(update)),
      this.transport.status.subscribe(() => void this.open()),
      ...[myTables, movedSeats].map((kept) =>
        kept.subscribe(() => this.tokens().join() === this.shown.join() || void this.open()),
      ),
    ];
    addEventListener('online', () => this.redial(), listening);
    addEventListener('focus', () => this.wake(), listening);
    document.addEventListener('visibilitychange', () => this.wake(), listening);
    this.illustrate();
    if (this.isLive()) void this.open();
    else this.transport.connect();
    return () => {
      this.sendNotes();
      this.running = false;
      this.attempt += 1;
      listening.abort();
      this.fetching.abort();
      clearInterval(heart);
      for (const stop of stops) stop();
      // Its answer follows those to the notes, which are held until then.
      void this.transport.send({ type: 'close' }).then(() => this.running || this.transport.disconnect());
      this.update({ open: false });
    };
  }

  tokenOf(player: PlayerId): string | undefined {
    return this.players.get(player);
  }

  /** Sends once. */
  request<Sent extends TableRequest>(request: Sent): Promise<Answer<Sent>> {
    return this.owning(this.sendOnce(request));
  }

  /**
   * A seat makes at most one move from any one moment, so the moment is the move's key: a double tap, a second tab
   * and a resend all carry the same one.
   */
  play(move: SeatMove, seen: number): Promise<Refusal | null> {
    return this.owning(this.insist({ type: 'move', key: `page-${seen}`, seen, move }));
  }

  passForAll(seen: number): Promise<Refusal | null> {
    return this.owning(this.insist({ type: 'nobody', key: `nobody-${seen}`, seen }));
  }

  async join(player: Omit<NewPlayer, 'bot'>): Promise<Answer<{ type: 'join' }>> {
    const answer = await this.request({ type: 'join', ...player });
    if (answer.ok) {
      this.update({ lostSeat: false });
      keepTokens(this.table, [answer.value.token]);
    }
    return answer;
  }

  /** Gives up a place in the lobby. */
  async leave(player: PlayerId): Promise<Answer<{ type: 'remove'; player: PlayerId }>> {
    const answer = await this.request({ type: 'remove', player });
    if (answer.ok) this.update({ lostSeat: false });
    return answer;
  }

  /** The seat stays in the game, but no longer on this device. */
  moveAway(player: PlayerId): void {
    const token = this.players.get(player);
    this.sendNotes();
    this.players.delete(player);
    if (token) setAside({ player, token });
  }

  saveNotes(player: PlayerId, notes: string): void {
    holdNotes({ table: this.table, player, notes, base: this.get().notes.get(player) ?? '' });
    this.update({ notes: new Map(this.get().notes).set(player, notes) });
    clearTimeout(this.notesTimer);
    this.notesTimer = setTimeout(() => this.sendNotes(), TYPING_PAUSE_MS);
  }

  /** Another device has changed them. Saving these as they stand brings back its changes, merged. */
  refreshNotes(player: PlayerId): void {
    const notes = this.get().notes.get(player) ?? '';
    holdNotes({ table: this.table, player, notes, base: notes });
    this.sendNotes();
  }

  private async sendOnce<Sent extends TableRequest>(request: Sent): Promise<Answer<Sent>> {
    if (this.transport.status.get().online)
      await this.until(({ open, trouble, gone }) => open || !!trouble || !!gone || !this.isLive());
    return this.get().open ? this.transport.send(request) : OFFLINE;
  }

  /** Owns up to a request from the tap until its answer, which on a dead link is a long time. */
  private async owning<T>(answer: Promise<T>): Promise<T> {
    if (++this.unanswered === 1) this.update({ sending: true });
    try {
      return await answer;
    } finally {
      if (--this.unanswered === 0) this.update({ sending: false });
    }
  }

  private forget(player: PlayerId): void {
    const token = this.players.get(player);
    this.players.delete(player);
    if (token) dropTokens(this.table, [token]);
  }

  private illustrate(): void {
    this.fetching.abort();
    this.fetching = new AbortController();
    void fetchPictures(this.table, this.get().mirror?.pictures ?? [], this.fetching.signal, () => {
      const { mirror, redrawn } = this.get();
      this.update({ mirror: mirror && illustrated(mirror), redrawn: redrawn + 1 });
    });
  }

  private isLive(): boolean {
    return this.running && this.transport.status.get().online;
  }

  /** Gives up on a connection that has gone quiet, as one does when a phone changes network. */
  private redial(): void {
    this.transport.disconnect();
    this.transport.connect();
  }

  private tokens(): readonly string[] {
    return this.options.tokens ?? tokensFor(this.table).filter((token) => !isMoved(token));
  }

  private async open(afresh = false): Promise<void> {
    const attempt = ++this.attempt;
    this.update({ open: false });
    while (this.isLive()) {
      const { mirror } = this.get();
      const tokens = this.tokens();
      this.shown = tokens;
      const have = mirror && !afresh ? { have: haveOf(mirror) } : {};
      const screen = this.options.bigScreen && { bigScreen: true };
      const answer = await this.transport.send({ type: 'open', table: this.table, tokens, ...have, ...screen });
      if (attempt !== this.attempt) return;
      if (answer.ok) return this.opened(tokens, answer.value);
      const { refusal } = answer;
      if (!isPassing(refusal) && refusal.code !== 'internal') return this.update({ gone: reasonOf(refusal) });
      this.update({ trouble: reasonOf(refusal) });
      await pause(RETRY_MS);
      if (attempt !== this.attempt) return;
    }
  }

  private opened(tokens: readonly string[], seats: Reply<'open'>): void {
    const notes = new Map<PlayerId, string>();
    const revoked = tokens.filter((_, index) => !seats[index]);
    this.players = new Map();
    tokens.forEach((token, index) => {
      const seat = seats[index];
      if (!seat) return;
      this.players.set(seat.player, token);
      notes.set(seat.player, seat.notes);
    });
    for (const unsent of unsentNotes(this.table)) notes.set(unsent.player, unsent.notes);
    const lostSeat = this.players.size === 0 && (revoked.length > 0 || this.get().lostSeat);
    this.update({ open: true, gone: null, trouble: null, notes, lostSeat });
    this.sendNotes();
    dropTokens(this.table, revoked);
  }

  private receive(update: Update): void {
    if (update.table !== this.table) return;
    const mirror = applyUpdate(this.get().mirror, update);
    if (!mirror) return void this.open(true);
    const now = Date.now();
    const times = { deadline: now + (update.countdown?.leftMs ?? 0), waitingSince: now - update.waitedMs };
    if (!update.edition?.pictures?.length) this.update({ mirror, ...times });
    else this.update({ mirror: illustrated(mirror), redrawn: this.get().redrawn + 1, ...times });
    if (update.edition) this.illustrate();
    if (mirror.info.stage === 'over') markOver(this.table);
    // A party's tokens are its guests', who need hold no seat.
    if (!this.get().open || mirror.party) return;
    const lost = [...this.players.keys()].filter((id) => !mirror.own.some(({ player }) => player === id));
    if (lost.length > 0) this.update({ lostSeat: true });
    for (const player of lost) this.forget(player);
  }

  private async beat(): Promise<void> {
    const { open, mirror } = this.get();
    if (!open || !mirror) return;
    const attempt = this.attempt;
    const answer = await this.transport.send({ type: 'beat', revision: mirror.revision }, BEAT_ANSWER_MS);
    if (attempt !== this.attempt) return;
    if (answer.ok) this.sendNotes();
    else if (answer.refusal.code === 'offline') this.redial();
    else if (!isPassing(answer.refusal)) void this.open();
  }

  /** While this page was not in use its connection may have died, and another device may have changed the notes. */
  private async wake(): Promise<void> {
    if (document.hidden) return this.sendNotes();
    await this.beat();
    if (this.get().open) await this.open();
  }

  /** Sends until the server has judged it. */
  private async insist(request: SeatRequest): Promise<Refusal | null> {
    for (;;) {
      await this.until(({ open, gone }) => open || gone !== null || !this.running);
      if (!this.get().open) return OFFLINE.refusal;
      const answer = await this.transport.send(request);
      if (answer.ok || !isPassing(answer.refusal)) {
        if (this.get().trouble) this.update({ trouble: null });
        if (answer.ok) return null;
        return answer.refusal.code === 'key-reused' ? ALREADY_MOVED : answer.refusal;
      }
      if (answer.refusal.code !== 'offline') this.update({ trouble: reasonOf(answer.refusal) });
      await pause(RETRY_MS);
    }
  }

  private sendNotes(): void {
    clearTimeout(this.notesTimer);
    if (!this.get().open) return;
    for (const unsent of unsentNotes(this.table)) {
      const { player, notes, base } = unsent;
      if (!this.players.has(player)) continue;
      void this.transport.send({ type: 'notes', player, notes, base }).then((answer) => {
        if (answer.ok && answer.value !== null) {
          const merged = rebaseNotes(unsent, answer.value, this.options.mergeNotes);
          if (merged !== undefined) this.saveNotes(player, merged);
        } else if (answer.ok || !isPassing(answer.refusal)) releaseNotes(unsent);
      });
    }
  }
}
