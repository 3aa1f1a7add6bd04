import { accept, type Outcome } from '../core/refusal.js';
import { BUILT_IN } from '../edition/built-in.js';
import { deny } from '../protocol/errors.js';
import { tidyCode } from '../protocol/limits.js';
import type { EditionChoice, Ticket } from '../protocol/messages.js';
import { runsUnattended } from '../protocol/slow.js';
import type { DayOfYear, PlayerId } from '../protocol/table.js';
import { requestRefusalWords } from '../protocol/words.js';
import { Editions, type KnownEdition } from './lobby/editions.js';
import { planTable, type TablePlan } from './lobby/new-table.js';
import type { Steward } from './party/steward.js';
import { Driver } from './play/driver.js';
import { claimIsDue, grantClaim, HOST_GRACE_MS, lacksHost, replaceHost } from './seats/host-role.js';
import { LEASE_MS, Leases } from './seats/presence.js';
import { looksLikeId, newId } from './seats/tokens.js';
import type { Birthday, Services } from './services.js';
import { alarmOf } from './slow/plans.js';
import { DONE } from './table/draft.js';
import { LiveTable, NO_SUCH_TABLE, type Surroundings } from './table/live-table.js';

const PULSE_MS = 1000;

/** A table that nobody has had open for this long leaves memory. */
export const IDLE_MS = 120_000;

/** A slow table that waits for a person leaves sooner, since its stored alarm brings it back. */
const SLOW_IDLE_MS = 5000;

function isIdle({ table, usedAt }: Entry, now: number): boolean {
  if (now - usedAt >= IDLE_MS) return true;
  if (now - usedAt < SLOW_IDLE_MS || !runsUnattended(table.state)) return false;
  return (alarmOf(table, table.state.wait.since) ?? Number.POSITIVE_INFINITY) > now + SLOW_IDLE_MS;
}

interface Entry {
  readonly table: LiveTable;
  readonly driver: Driver;
  readonly steward?: Steward;
  usedAt: number;
  hostSeenAt: number;
  tending: boolean;
}

function halt({ driver, steward }: Entry): void {
  driver.stop();
  steward?.stop();
}

/** The tables that this process has in memory. */
export class Tables {
  /** Whether the store answered the latest pulse. */
  healthy = false;
  private readonly entries = new Map<string, Entry>();
  private readonly loading = new Map<string, Promise<LiveTable | null>>();
  private readonly around: Surroundings;
  private pulsing: Promise<void> = Promise.resolve();
  private cancelPulse = (): void => {};
  private stopped = false;

  constructor(readonly services: Services) {
    this.around = {
      services,
      leases: new Leases(newId(services.random), services.clock.now()),
      editions: new Editions(services),
      changed: ({ id }) => {
        const entry = this.entries.get(id);
        entry?.driver.review();
        entry?.steward?.review();
      },
    };
  }

  get size(): number {
    return this.entries.size;
  }

  async start(): Promise<void> {
    this.pulsing = this.pulse();
    await this.pulsing;
    if (!this.stopped) this.cancelPulse = this.services.clock.after(PULSE_MS, () => this.start());
  }

  async stop(): Promise<void> {
    this.stopped = true;
    this.cancelPulse();
    for (const entry of this.entries.values()) halt(entry);
    await this.pulsing;
    await Promise.allSettled([...this.entries.values()].map(({ table }) => table.settled()));
    await this.services.store.endLease(this.around.leases.process).catch(() => {});
  }

  /** The table as this process last knew it, which is enough for a change: the store refuses one made on old news. */
  async get(id: string): Promise<Outcome<LiveTable>> {
    const entry = this.entries.get(id);
    if (entry) entry.usedAt = this.services.clock.now();
    const table = entry?.table ?? (looksLikeId(id) ? await this.load(id) : null);
    return table ? accept(table) : NO_SUCH_TABLE;
  }

  async current(id: string): Promise<Outcome<LiveTable>> {
    const found = await this.get(id);
    return !found.ok || (await found.value.refresh()) ? found : NO_SUCH_TABLE;
  }

  async find(typed: string): Promise<Outcome<string>> {
    const id = await this.services.store.findCode(tidyCode(typed));
    return id ? accept(id) : deny('not-found', requestRefusalWords.noSuchCode());
  }

  async edition(choice: EditionChoice): Promise<Outcome<KnownEdition>> {
    const { editions } = this.around;
    if (typeof choice === 'string') return accept(editions.identify(BUILT_IN[choice]));
    if ('file' in choice) {
      const checked = await this.services.checkEdition(choice.file);
      return checked.ok ? accept(editions.identify(checked.value)) : checked;
    }
    const found = await this.current(choice.table);
    return found.ok ? accept({ id: found.value.state.editionId, edition: found.value.edition }) : found;
  }

  async create(
    choice: EditionChoice,
    plan: TablePlan,
  ): Promise<Outcome<{ readonly table: string; readonly tickets: readonly (Ticket | null)[] }>> {
    const edition = await this.edition(choice);
    if (!edition.ok) return edition;
    for (;;) {
      const planned = planTable(this.services, plan, edition.value);
      if (!planned.ok) return planned;
      const { draft, tickets } = planned.value;
      if (!(await this.services.store.commit(draft.toCommit()))) continue;
      this.services.log.info({ table: draft.id, kind: plan.kind, game: draft.edition.game }, 'table made');
      const lobby = plan.kind === 'lobby' && (await this.load(draft.id));
      for (const [player, { birthday }] of plan.players.entries())
        if (lobby) this.noteBirthday(lobby, player, birthday);
      return accept({ table: draft.id, tickets });
    }
  }

  noteBirthday(table: LiveTable, player: PlayerId, day: DayOfYear | null | undefined): void {
    if (day) table.birthdays.set(player, { player, day, givenAt: this.services.clock.now() });
  }

  birthdays(id: string): Birthday[] {
    return [...(this.entries.get(id)?.table.birthdays.values() ?? [])];
  }

  /** Another process says that a table is at this revision. */
  heard(id: string, revision: number): void {
    const table = this.entries.get(id)?.table;
    // If this fails, the next pulse tries again.
    if (table && table.watchers.size > 0 && table.revision < revision) table.refresh().catch(() => {});
  }

  /** To be called when a table's watchers, or their tokens, have changed. */
  async noteWatchers(table: LiveTable): Promise<void> {
    // If this fails, the next pulse tries again.
    await table.recordPresence().catch(() => {});
    this.around.changed(table);
  }

  private load(id: string): Promise<LiveTable | null> {
    const loading =
      this.loading.get(id) ??
      LiveTable.load(this.around, id)
        .then((table) => table && this.admit(table))
        .finally(() => this.loading.delete(id));
    this.loading.set(id, loading);
    return loading;
  }

  private admit(table: LiveTable): LiveTable {
    const now = this.services.clock.now();
    const driver = new Driver(table, this.services, this.around.leases.process);
    const { parties } = this.services;
    const steward = table.state.party && parties && new parties.Steward(table, this, this.around.leases.process);
    const entry = { table, driver, steward, usedAt: now, hostSeenAt: now, tending: false };
    if (this.stopped) halt(entry);
    this.entries.set(table.id, entry);
    driver.review();
    return table;
  }

  /** Renews the lease, and finds whatever a lost message or a dead process left untold. */
  private async pulse(): Promise<void> {
    const { store, clock, log } = this.services;
    const { leases } = this.around;
    try {
      const now = clock.now();
      const lapsed = !this.healthy && leases.age(now) > LEASE_MS;
      leases.update(await store.renewLease(leases.process, now), now);
      const watched = this.evictIdle(now);
      const revisions = await store.revisions(watched.map(({ table }) => table.id));
      for (const entry of watched)
        void this.tend(entry, revisions.get(entry.table.id) ?? 0, lapsed && !entry.table.state.settings.slow);
      this.healthy = true;
    } catch (error) {
      if (this.healthy) log.error({ err: error }, 'the database does not answer');
      this.healthy = false;
    }
  }

  /** Gives the tables that someone has open here, or is still recorded as having. */
  private evictIdle(now: number): Entry[] {
    const { process } = this.around.leases;
    const watched: Entry[] = [];
    for (const [id, entry] of this.entries) {
      const { watchers, state } = entry.table;
      if (watchers.size > 0) entry.usedAt = now;
      if (isIdle(entry, now)) {
        halt(entry);
        this.entries.delete(id);
      } else if (watchers.size > 0 || state.attendance.some((listed) => listed.process === process)) {
        watched.push(entry);
      }
    }
    return watched;
  }

  private async tend(entry: Entry, revision: number, afterOutage: boolean): Promise<void> {
    const { table } = entry;
    if (entry.tending) return;
    entry.tending = true;
    try {
      if (revision > table.revision) await table.refresh();
      await table.recordPresence();
      const now = this.services.clock.now();
      if (!lacksHost(table.state)) entry.hostSeenAt = now;
      const hostHasGone = now - entry.hostSeenAt >= HOST_GRACE_MS;
      if (!hostHasGone && !afterOutage && !claimIsDue(table.state, now)) return;
      await table.change((draft) => {
        if (afterOutage) draft.restartDeadlines();
        else if (claimIsDue(draft.state, now)) grantClaim(draft);
        else if (hostHasGone && lacksHost(draft.state)) replaceHost(draft);
        return DONE;
      });
    } catch (error) {
      this.services.log.error({ err: error, table: table.id }, 'a table could not be kept up to date');
    } finally {
      entry.tending = false;
    }
  }
}
