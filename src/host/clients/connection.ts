import { accept, type Outcome } from '../../core/refusal.js';
import { deny } from '../../protocol/errors.js';
import type { LobbyRequest, PartyRequest, Reply, Request, SeatRequest, Update } from '../../protocol/messages.js';
import { partyRefusalWords } from '../../protocol/party-words.js';
import { requestRefusalWords } from '../../protocol/words.js';
import { startGame } from '../lobby/deal.js';
import { changeEdition, join } from '../lobby/lobby.js';
import { guestHolding } from '../party/party.js';
import { type Caller, findOwn, SEATED_ONLY } from '../seats/authority.js';
import { DONE, type Draft } from '../table/draft.js';
import type { LiveTable, Watcher } from '../table/live-table.js';
import { playersHolding } from '../table/state.js';
import type { Tables } from '../tables.js';
import { obey, permit } from './commands.js';
import { Feed } from './feed.js';
import { summaryOf } from './summary.js';

type Asked<Type extends Request['type']> = Extract<Request, { readonly type: Type }>;
type Answer<Type extends Request['type']> = Promise<Outcome<Reply<Type>>>;

const MAX_ONLOOKERS = 200;
const NO_PARTY = deny('conflict', partyRefusalWords.noParty());

/** One connection's dealings with the tables, whatever carries its messages. Its requests must come one at a time. */
export class Connection implements Watcher {
  tokenHashes: readonly string[] = [];
  bigScreen = false;
  private opened: { readonly table: LiveTable; feed: Feed } | null = null;
  private revisionAtLastBeat = 0;

  constructor(
    private readonly tables: Tables,
    private readonly send: (update: Update) => void,
  ) {}

  /** Who this is among a party's guests, if it is one of them or sits at one of a tournament's tables. */
  get guest(): string | undefined {
    const state = this.opened?.table.state;
    const holder = state?.hall
      ? playersHolding(state, this.tokenHashes)[0]
      : guestHolding(state?.party, this.tokenHashes);
    return holder?.tokenHash ?? undefined;
  }

  get organises(): boolean {
    return this.tokenHashes.some((hash) => hash === this.opened?.table.state.party?.organiserHash);
  }

  changed(): void {
    const update = this.opened?.feed.next(this.tokenHashes, this.tables.services.clock.now());
    if (update) this.send(update);
  }

  async handle(request: Request): Promise<Outcome<unknown>> {
    switch (request.type) {
      case 'create':
        return this.create(request);
      case 'find': {
        const found = await this.tables.find(request.code);
        return found.ok ? accept({ table: found.value }) : found;
      }
      case 'summaries':
        return this.summaries(request);
      case 'open':
        return this.open(request);
      case 'close':
        await this.close();
        return DONE;
      case 'beat':
        this.beat(request.revision);
        return DONE;
      default:
        return this.opened
          ? this.atTable(this.opened.table, request)
          : deny('unavailable', requestRefusalWords.notOpen());
    }
  }

  async close(): Promise<void> {
    const table = this.opened?.table;
    this.opened = null;
    this.tokenHashes = [];
    if (table?.watchers.delete(this)) await this.tables.noteWatchers(table);
  }

  private hashes(tokens: readonly string[]): string[] {
    return tokens.map((token) => this.tables.services.hash(token));
  }

  private async create({ edition, players, settings = {}, start, party }: Asked<'create'>): Answer<'create'> {
    const plan = { kind: start && !party ? 'solo' : 'lobby', players: party ? [] : players, settings, party } as const;
    const made = await this.tables.create(edition, plan);
    return made.ok ? accept({ ...made.value, tickets: made.value.tickets.filter((ticket) => ticket !== null) }) : made;
  }

  private async summaries({ tables }: Asked<'summaries'>): Answer<'summaries'> {
    const summaries = [];
    for (const { table, tokens } of tables) {
      const found = await this.tables.current(table);
      if (found.ok) summaries.push(summaryOf(found.value, this.hashes(tokens)));
    }
    return accept(summaries);
  }

  private async open({ table: id, tokens, have, bigScreen = false }: Asked<'open'>): Answer<'open'> {
    const found = await this.tables.current(id);
    if (!found.ok) return found;
    const table = found.value;
    const hashes = this.hashes(tokens);
    const seated =
      playersHolding(table.state, hashes).length > 0 || hashes.some((hash) => table.parties?.passOf(table.state, hash));
    if (!seated && table.watchers.size >= MAX_ONLOOKERS)
      return deny('conflict', requestRefusalWords.tooManyOnlookers());
    const notes = seated ? await this.tables.services.store.notes(id) : undefined;
    if (this.opened?.table !== table) await this.close();
    this.tokenHashes = hashes;
    this.bigScreen = bigScreen;
    const feed = new Feed(table, have);
    this.opened = { table, feed };
    this.revisionAtLastBeat = 0;
    table.watchers.add(this);
    await this.tables.noteWatchers(table);
    if (feed.revision === 0) this.changed();
    return accept(
      hashes.map((hash) => {
        const pass = table.parties?.passOf(table.state, hash);
        const player = pass?.id ?? playersHolding(table.state, [hash])[0]?.id;
        return player === undefined ? null : { player, notes: notes?.get(pass?.notebook ?? player) ?? '' };
      }),
    );
  }

  private beat(revision: number): void {
    if (!this.opened) return;
    const { table, feed } = this.opened;
    // A beat may cross an update on the way. One that is still behind the previous beat's revision has lost it.
    if (revision < this.revisionAtLastBeat) {
      this.opened.feed = new Feed(table);
      this.changed();
    }
    this.revisionAtLastBeat = feed.revision;
  }

  private change<T>(
    table: LiveTable,
    type: (LobbyRequest | SeatRequest)['type'],
    command: (draft: Draft, caller: Caller) => Outcome<T>,
  ): Promise<Outcome<T>> {
    return table.change((draft) => {
      const caller = playersHolding(draft.state, this.tokenHashes);
      const atParty = table.parties?.permitAtParty(draft, this.tokenHashes, type) ?? DONE;
      const permitted = atParty.ok ? permit(draft.state, caller, type) : atParty;
      return permitted.ok ? command(draft, caller) : permitted;
    });
  }

  private async atTable(
    table: LiveTable,
    request: LobbyRequest | SeatRequest | PartyRequest,
  ): Promise<Outcome<unknown>> {
    switch (request.type) {
      case 'attend':
        return this.attend(table, request.name);
      case 'party':
        return table.change((draft) => table.parties?.actAtParty(draft, this.tokenHashes, request.asked) ?? NO_PARTY);
      case 'join':
        return this.join(table, request);
      case 'notes':
        return table.state.party ? this.saveGuestNotes(table, request) : this.saveNotes(table, request);
      case 'edition': {
        const edition = await this.tables.edition(request.edition);
        return edition.ok ? this.change(table, 'edition', (draft) => changeEdition(draft, edition.value)) : edition;
      }
      case 'start': {
        const anyGiven = table.state.players.some(({ birthday }) => birthday);
        const elsewhere = anyGiven ? await this.tables.services.peers.birthdays(table.id) : [];
        return this.change(table, 'start', (draft) => startGame(draft, [...table.birthdays.values(), ...elsewhere]));
      }
      default: {
        const done = await this.change(table, request.type, (draft, caller) =>
          obey(draft, table.history, caller, request),
        );
        if (done.ok && request.type === 'edit') this.tables.noteBirthday(table, request.player, request.birthday);
        return done;
      }
    }
  }

  private async join(table: LiveTable, request: Asked<'join'>): Promise<Outcome<unknown>> {
    const held = playersHolding(table.state, this.tokenHashes).flatMap(({ tokenHash }) => tokenHash ?? []);
    const joined = await this.change(table, 'join', (draft) => {
      const seated = join(draft, request);
      // Held before the commit, so that the table never sees the newcomer as absent.
      if (seated.ok && seated.value) this.tokenHashes = [...held, ...this.hashes([seated.value.token])];
      return seated;
    });
    if (joined.ok && joined.value) this.tables.noteBirthday(table, joined.value.player, request.birthday);
    return joined;
  }

  private async attend(table: LiveTable, name: string): Answer<'attend'> {
    const held = this.tokenHashes;
    const admitted = await table.change((draft) => {
      const ticket = table.parties?.attendParty(draft, held, name) ?? NO_PARTY;
      // Held before the commit, so that its update is already the guest's own.
      this.tokenHashes = ticket.ok ? [...held, ...this.hashes([ticket.value.token])] : held;
      return ticket;
    });
    if (admitted.ok) await this.tables.noteWatchers(table);
    return admitted;
  }

  private async saveGuestNotes(table: LiveTable, { notes, base }: Asked<'notes'>): Answer<'notes'> {
    const guest = guestHolding(table.state.party, this.tokenHashes);
    const pass = guest && table.parties?.passOf(table.state, guest.tokenHash);
    if (!pass) return SEATED_ONLY;
    const theirs = await this.tables.services.store.saveNotes(table.id, pass.notebook, notes, base ?? null);
    const { seat } = guest;
    const isNews = theirs === null && notes !== base && table.state.party?.plan.form === 'teams';
    if (isNews && seat !== null)
      await table.change((draft) => table.parties?.markNotesChanged(draft, seat) ?? NO_PARTY);
    return accept(theirs);
  }

  private async saveNotes(table: LiveTable, { player, notes, base }: Asked<'notes'>): Answer<'notes'> {
    const own = findOwn(playersHolding(table.state, this.tokenHashes), player);
    if (!own.ok) return own;
    return accept(await this.tables.services.store.saveNotes(table.id, player, notes, base ?? null));
  }
}
