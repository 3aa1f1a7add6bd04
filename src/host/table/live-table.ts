import type { Viewer } from '../../core/game.js';
import { type Outcome, orThrow } from '../../core/refusal.js';
import type { Edition } from '../../edition/edition.js';
import { deny } from '../../protocol/errors.js';
import type { ChatLine, PlayerId } from '../../protocol/table.js';
import { setupOf } from '../../protocol/table.js';
import { requestRefusalWords } from '../../protocol/words.js';
import { type Position, startPosition } from '../../record/position.js';
import { type Snapshot, snapshotFor } from '../../record/snapshot.js';
import type { Editions } from '../lobby/editions.js';
import { attend, type Leases, nextAttendance } from '../seats/presence.js';
import type { Birthday, Services } from '../services.js';
import { CHAT_KEPT, type Revision } from '../store.js';
import { DONE, Draft, type Moment } from './draft.js';
import { History, type Played } from './history.js';
import type { TableState } from './state.js';

export const NO_SUCH_TABLE = deny('not-found', requestRefusalWords.noSuchTable());

/** Replaying a long game gives way to other tables this often. */
const MOVES_AT_ONCE = 250;

/** Someone who has the table open through this process. */
export interface Watcher {
  readonly tokenHashes: readonly string[];
  readonly bigScreen?: boolean;
  changed(): void;
}

export interface Surroundings {
  readonly services: Services;
  readonly leases: Leases;
  readonly editions: Editions;
  changed(table: LiveTable): void;
}

/** This process's copy of a stored table. It changes only to what the store has accepted, one change at a time. */
export class LiveTable implements Moment {
  readonly id: string;
  readonly history = new History();
  readonly watchers = new Set<Watcher>();
  /** Never stored. */
  readonly birthdays = new Map<PlayerId, Birthday>();
  revision = 0;
  updatedAt = 0;
  state: TableState;
  chat: readonly ChatLine[] = [];
  private queue: Promise<unknown> = Promise.resolve();

  private constructor(
    private readonly around: Surroundings,
    { table, state }: Revision,
    public edition: Edition,
  ) {
    this.id = table;
    this.state = state;
  }

  get parties(): Services['parties'] {
    return this.around.services.parties;
  }

  static async load(around: Surroundings, id: string): Promise<LiveTable | null> {
    const stored = await around.services.store.read(id, { revision: 0, moves: 0, chatLines: 0 });
    if (typeof stored === 'string') return null;
    const table = new LiveTable(around, stored, await around.editions.load(stored.state.editionId));
    await table.replay(stored);
    return table;
  }

  get position(): Position | null {
    return this.history.position;
  }

  /** A viewer's share of a position of this table, with the events after so many moves. */
  snapshot(position: Position, viewer: Viewer, after: number): Snapshot {
    const snapshot = snapshotFor(position, viewer, this.history.events(viewer, after, position.seen));
    return this.state.closed ? { ...snapshot, waiting: [], options: [], result: { winner: null } } : snapshot;
  }

  /** Runs a command on the latest state, again if another process got in first, and stores what it did. */
  change<T>(command: (draft: Draft) => Outcome<T>): Promise<Outcome<T>> {
    return this.inTurn(async () => {
      const { services, leases } = this.around;
      for (;;) {
        const draft = new Draft(this, services);
        const outcome = command(draft);
        if (outcome.ok && draft.state.players !== this.state.players) attend(draft, leases, this.connections());
        const writes = outcome.ok && draft.changed;
        if (writes && (await services.store.commit(draft.toCommit()))) {
          this.adopt({ revision: draft.revision, at: draft.now, state: draft.state, chat: draft.chat }, draft);
          services.peers.announce(this.id, this.revision);
          return outcome;
        }
        // Even a refusal stands only if it was made on the latest state.
        const found = await this.catchUp();
        if (found === 'missing') return NO_SUCH_TABLE;
        if (found === 'unchanged' && writes) throw new Error(`Table ${this.id} is ahead of the database.`);
        if (found === 'unchanged') return outcome;
      }
    });
  }

  /** Reads what other processes have stored. False if the table has been deleted. */
  async refresh(): Promise<boolean> {
    return (await this.inTurn(() => this.catchUp())) !== 'missing';
  }

  async recordPresence(): Promise<void> {
    const { leases } = this.around;
    // A change under way may yet record a watcher who has gone.
    await this.queue;
    if (!nextAttendance(this.state, leases, this.connections())) return;
    await this.change((draft) => {
      attend(draft, leases, this.connections());
      return DONE;
    });
  }

  /** Resolves once no change is under way. */
  async settled(): Promise<void> {
    await this.queue;
  }

  private connections(): Watcher[] {
    return [...this.watchers];
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.queue.then(work);
    this.queue = result.catch(() => {});
    return result;
  }

  private async catchUp(): Promise<'changed' | 'unchanged' | 'missing'> {
    const { moves, chatLines } = this.state;
    const stored = await this.around.services.store.read(this.id, { revision: this.revision, moves, chatLines });
    if (typeof stored === 'string') return stored;
    await this.replay(stored);
    return 'changed';
  }

  private async replay(stored: Revision): Promise<void> {
    const { editions, services } = this.around;
    const edition = await editions.load(stored.state.editionId);
    const played: Played[] = [];
    let position = this.position;
    for (const { move, key } of stored.moves) {
      position = orThrow((position ?? startPosition(setupOf(edition, stored.state))).play(move));
      played.push({ move, key, position });
      if (played.length % MOVES_AT_ONCE === 0) await new Promise<void>((go) => services.clock.after(0, go));
    }
    this.adopt(stored, { edition, played });
  }

  private adopt(
    { revision, at, state, chat }: Omit<Revision, 'table' | 'moves'>,
    { edition, played }: { readonly edition: Edition; readonly played: readonly Played[] },
  ): void {
    this.revision = revision;
    this.updatedAt = at;
    this.state = state;
    this.edition = edition;
    for (const move of played) this.history.add(move);
    if (chat.length > 0) this.chat = [...this.chat, ...chat].slice(-CHAT_KEPT);
    if (state.stage !== 'lobby') this.birthdays.clear();
    for (const watcher of [...this.watchers]) watcher.changed();
    this.around.changed(this);
  }
}
