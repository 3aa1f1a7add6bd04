import type { Viewer } from '../../core/game.js';
import { accept, type Outcome } from '../../core/refusal.js';
import type { Setup } from '../../engine/setup.js';
import { deny } from '../../protocol/errors.js';
import { setupOf } from '../../protocol/table.js';
import { playRefusalWords, seatRefusalWords } from '../../protocol/words.js';
import { type GameRecord, recordOf } from '../../record/record.js';
import type { Snapshot } from '../../record/snapshot.js';
import { join } from '../lobby/lobby.js';
import { permitAtParty } from '../party/requests.js';
import { type KeyedMove, makeMove } from '../play/moves.js';
import type { LiveTable, Watcher } from '../table/live-table.js';
import { playersHolding } from '../table/state.js';
import type { Tables } from '../tables.js';
import { permit } from './commands.js';

export const LONG_POLL_MS = 25_000;
export const PRESENCE_MS = 30_000;

const WRONG_TOKEN = deny('unauthorised', seatRefusalWords.wrongToken());

type OnHangUp = (call: () => void) => void;

interface Reader {
  readonly table: LiveTable;
  /** None for an onlooker. */
  readonly tokenHashes: readonly string[];
}

/** Whoever sent a request lately, who counts as present until `until`. */
interface Caller extends Watcher {
  until: number;
  readonly polls: Set<() => void>;
}

function viewerOf({ table, tokenHashes }: Reader): Outcome<Viewer> {
  if (tokenHashes.length === 0) return accept('public');
  const [player] = playersHolding(table.state, tokenHashes);
  return player ? accept(table.state.players.indexOf(player)) : WRONG_TOKEN;
}

/** What a program that has joined a lobby reads until the deal. */
const BEFORE_THE_DEAL = { seen: 0, waiting: [], options: [], result: null, view: null, events: [] } as const;

function snapshotOf(reader: Reader, after: number): Outcome<Snapshot> {
  const viewer = viewerOf(reader);
  if (!viewer.ok) return viewer;
  const { table } = reader;
  if (!table.position) return deny('conflict', playRefusalWords.notBegun());
  return accept(table.snapshot(table.position, viewer.value, after));
}

/** The tables as programs reach them: a request at a time, with one token or none. */
export class Scripts {
  private readonly callers = new Map<string, Caller>();
  private stopped = false;

  constructor(private readonly tables: Tables) {}

  /** Seats a program in the lobby that has this code. */
  async join(code: string, name: string): Promise<Outcome<{ readonly id: string; readonly token: string }>> {
    const id = await this.tables.find(code);
    const found = id.ok ? await this.tables.current(id.value) : id;
    if (!found.ok) return found;
    const joined = await found.value.change((draft) => {
      const atParty = permitAtParty(draft, [], 'join');
      const permitted = atParty.ok ? permit(draft.state, [], 'join') : atParty;
      return permitted.ok ? join(draft, { name, program: true }) : permitted;
    });
    if (!joined.ok) return joined;
    if (!joined.value) throw new Error('A program was seated without a token.');
    this.admit(found, joined.value.token);
    return accept({ id: found.value.id, token: joined.value.token });
  }

  /** With `after`, waits for a later move, unless the game is over or the reader hangs up. */
  async read(
    id: string,
    token: string | null,
    after: number | undefined,
    onHangUp: OnHangUp,
  ): Promise<Outcome<Snapshot | typeof BEFORE_THE_DEAL>> {
    const reader = this.admit(await this.tables.current(id), token);
    if (!reader.ok) return reader;
    if (after !== undefined) await this.waitForMove(reader.value, after, onHangUp);
    const { table, tokenHashes } = reader.value;
    const isEarly = !table.position && playersHolding(table.state, tokenHashes).some(({ program }) => program);
    return isEarly ? accept(BEFORE_THE_DEAL) : snapshotOf(reader.value, after ?? 0);
  }

  /** `sent` is judged only once the table and the token have been. */
  async move(id: string, token: string | null, sent: Outcome<KeyedMove>): Promise<Outcome<Snapshot>> {
    let reader = this.admit(await this.tables.get(id), token);
    if (!reader.ok) reader = this.admit(await this.tables.current(id), token);
    if (!reader.ok) return reader;
    if (token === null) return deny('unauthorised', seatRefusalWords.needsToken());
    if (!sent.ok) return sent;
    const { table, tokenHashes } = reader.value;
    const made = await table.change((draft) => {
      const permitted = permitAtParty(draft, tokenHashes, 'move');
      return permitted.ok
        ? makeMove(draft, table.history, playersHolding(draft.state, tokenHashes), sent.value)
        : permitted;
    });
    return made.ok ? snapshotOf(reader.value, sent.value.seen) : made;
  }

  async setup(id: string, token: string | null): Promise<Outcome<Setup & { readonly seat: number | null }>> {
    const reader = this.admit(await this.tables.current(id), token);
    if (!reader.ok) return reader;
    const { edition, state } = reader.value.table;
    const viewer = viewerOf(reader.value);
    return accept({ ...setupOf(edition, state), seat: viewer.ok && viewer.value !== 'public' ? viewer.value : null });
  }

  async record(id: string): Promise<Outcome<GameRecord>> {
    const reader = this.admit(await this.tables.current(id), null);
    if (!reader.ok) return reader;
    const { state, position, history } = reader.value.table;
    if (state.stage === 'over' && position) return accept(recordOf(position.setup, history.moves));
    return deny('forbidden', playRefusalWords.recordIsSecret());
  }

  /** Answers every waiting reader at once. */
  stop(): void {
    this.stopped = true;
    for (const caller of this.callers.values()) caller.changed();
  }

  private admit(found: Outcome<LiveTable>, token: string | null): Outcome<Reader> {
    if (!found.ok) return found;
    const reader = { table: found.value, tokenHashes: token === null ? [] : [this.tables.services.hash(token)] };
    const viewer = viewerOf(reader);
    if (!viewer.ok) return viewer;
    if (reader.table.state.stage !== 'over') this.attend(reader);
    return accept(reader);
  }

  private attend({ table, tokenHashes }: Reader): Caller {
    const { clock } = this.tables.services;
    const name = `${table.id} ${tokenHashes}`;
    const known = this.callers.get(name);
    const until = clock.now() + PRESENCE_MS;
    if (known) return Object.assign(known, { until });
    const polls = new Set<() => void>();
    const caller = { tokenHashes, until, polls, changed: (): void => polls.forEach((look) => void look()) };
    const expire = (): void => {
      if (clock.now() < caller.until) return void clock.after(caller.until - clock.now(), expire);
      this.callers.delete(name);
      table.watchers.delete(caller);
      if (!this.stopped) void this.tables.noteWatchers(table);
    };
    clock.after(PRESENCE_MS, expire);
    this.callers.set(name, caller);
    table.watchers.add(caller);
    void this.tables.noteWatchers(table);
    return caller;
  }

  private async waitForMove(reader: Reader, after: number, onHangUp: OnHangUp): Promise<void> {
    const { table } = reader;
    const ready = (): boolean =>
      this.stopped || table.state.moves > after || table.state.stage === 'over' || !viewerOf(reader).ok;
    if (ready()) return;
    const { polls } = this.attend(reader);
    await new Promise<void>((resolve) => {
      const end = (): void => {
        polls.delete(look);
        cancel();
        resolve();
      };
      const look = (): void => (ready() ? end() : undefined);
      const cancel = this.tables.services.clock.after(LONG_POLL_MS, end);
      onHangUp(end);
      polls.add(look);
    });
  }
}
