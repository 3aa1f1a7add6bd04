import type { Outcome } from '../../core/refusal.js';
import { sameData } from '../../core/same-data.js';
import type { GuestId, Progress } from '../../protocol/party.js';
import { partyNewsWords } from '../../protocol/party-words.js';
import type { Services } from '../services.js';
import { DONE, type Draft } from '../table/draft.js';
import type { LiveTable, Watcher } from '../table/live-table.js';
import { attends, type Player, type TableState } from '../table/state.js';
import { guestHolding, type Round, roundInPlay } from './party.js';
import { beatIsDue, keepTime, progressOf, recordProgress } from './tournament.js';

const LOOK_MS = 1000;

interface Rooms {
  readonly services: Services;
  current(id: string): Promise<Outcome<LiveTable>>;
  noteWatchers(table: LiveTable): Promise<void>;
}

function finishByBots(draft: Draft): void {
  for (const { id, bot, control } of draft.state.players) {
    // A stand-in's seat keeps its mark, since it earns its guest nothing.
    if (!bot && control === 'self') draft.setPlayer(id, { control: 'finish' });
  }
  draft.set({ hall: { rung: true } });
  draft.announce(partyNewsWords.bell());
}

/**
 * Walks a tournament's tables while a round is played: keeps their bots going, rings the bell, and brings their progress
 * to the hall. It remembers nothing and every step bears repeating, so any process can take over at any moment.
 */
export class Steward {
  private readonly watcher: Watcher = { tokenHashes: [], changed() {} };
  private readonly watched = new Set<LiveTable>();
  private walking = false;
  private stopped = false;

  constructor(
    private readonly hall: LiveTable,
    private readonly rooms: Rooms,
    private readonly process: string,
  ) {}

  review(): void {
    if (!this.walking && this.round()) void this.walk();
  }

  stop(): void {
    this.stopped = true;
  }

  /** The round in play, if it is this process's to look after. */
  private round(): Round | undefined {
    const { state, watchers } = this.hall;
    const mine = !this.stopped && watchers.size > 0 && state.attendance.at(-1)?.process === this.process;
    return mine ? roundInPlay(state.party) : undefined;
  }

  private async walk(): Promise<void> {
    const { clock, log } = this.rooms.services;
    this.walking = true;
    for (let round = this.round(); round; round = this.round()) {
      await this.look(round).catch((err: unknown) => {
        if (!this.stopped) log.error({ err, table: this.hall.id }, 'a tournament could not be kept up to date');
      });
      await new Promise<void>((go) => clock.after(LOOK_MS, go));
    }
    this.walking = false;
    for (const table of this.watched) this.watch(table, false);
  }

  private watch(table: LiveTable, on: boolean): void {
    if (this.stopped || on === this.watched.has(table)) return;
    this.watched[on ? 'add' : 'delete'](table);
    table.watchers[on ? 'add' : 'delete'](this.watcher);
    void this.rooms.noteWatchers(table);
  }

  private async look(before: Round): Promise<void> {
    if (beatIsDue(before, this.rooms.services.clock.now())) await this.hall.change(keepTime);
    const { tables, endsAt, keptAt } = roundInPlay(this.hall.state.party) ?? before;
    const open = tables.filter(({ result }) => !result);
    const gone: GuestId[] = [];
    const news = await Promise.all(open.map((known) => this.visit(known, keptAt >= endsAt, gone)));
    if (!sameData(news, open)) await this.hall.change((draft) => recordProgress(draft, news, gone));
  }

  private async visit(known: Progress, timeIsUp: boolean, gone: GuestId[]): Promise<Progress> {
    const found = await this.rooms.current(known.table);
    if (!found.ok) return { ...known, result: { winner: null } };
    const table = found.value;
    const isLate = ({ hall }: TableState): boolean => timeIsUp && !hall?.rung;
    const banned = ({ players }: TableState): Player[] =>
      players.filter(({ tokenHash }) => tokenHash && guestHolding(this.hall.state.party, [tokenHash])?.removed);
    if (table.state.stage === 'playing' && (isLate(table.state) || banned(table.state).length > 0)) {
      await table.change((draft) => {
        if (draft.state.stage !== 'playing') return DONE;
        for (const { id } of banned(draft.state)) draft.setPlayer(id, { tokenHash: null, control: 'bot' });
        if (isLate(draft.state)) finishByBots(draft);
        return DONE;
      });
    }
    const guests = known.places.map(({ guest }) => guest);
    const progress = progressOf(table, guests);
    this.watch(table, !progress.result);
    for (const [seat, guest] of progress.result ? guests.entries() : []) {
      const left = guest !== null && table.state.players[seat]?.control === 'bot' && !attends(this.hall.state, guest);
      if (left) gone.push(guest);
    }
    return progress;
  }
}
