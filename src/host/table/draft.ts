import type { Arrangement } from '../../core/game.js';
import { at } from '../../core/lists.js';
import { accept, type Outcome, orThrow } from '../../core/refusal.js';
import type { Edition } from '../../edition/edition.js';
import { player } from '../../engine/players.js';
import type { Move } from '../../games/registries/types.js';
import { english } from '../../i18n/format.js';
import type { Message, PlayerRef } from '../../i18n/message.js';
import { announcementWords } from '../../protocol/chat-words.js';
import type { ChatLine, PlayerId } from '../../protocol/table.js';
import { setupOf } from '../../protocol/table.js';
import { type Position, startPosition } from '../../record/position.js';
import { eventsFor } from '../../record/snapshot.js';
import { pauseAfter } from '../play/pauses.js';
import { isUnanswerable, sharedQuestion } from '../play/questions.js';
import type { Services } from '../services.js';
import { followOrders } from '../slow/answers.js';
import { plansOf } from '../slow/plans.js';
import type { Commit } from '../store.js';
import type { Played } from './history.js';
import type { Player, TableState } from './state.js';

/** A table at one moment. */
export interface Moment {
  readonly id: string;
  readonly revision: number;
  readonly state: TableState;
  readonly edition: Edition;
  /** Null in the lobby. */
  readonly position: Position | null;
}

export const DONE: Outcome<null> = accept(null);

/** A change in the making. Nobody sees any of it until all of it is stored, and a refusal throws it away. */
export class Draft implements Moment {
  readonly id: string;
  readonly revision: number;
  readonly now: number;
  readonly played: Played[] = [];
  readonly chat: ChatLine[] = [];
  state: TableState;
  edition: Edition;
  position: Position | null;
  successor: Draft | null = null;

  constructor(
    private readonly base: Moment,
    readonly services: Services,
  ) {
    this.id = base.id;
    this.revision = base.revision + 1;
    this.now = services.clock.now();
    this.state = base.state;
    this.edition = base.edition;
    this.position = base.position;
  }

  get changed(): boolean {
    return this.state !== this.base.state;
  }

  set(changes: Partial<TableState>): void {
    this.state = { ...this.state, ...changes };
  }

  setPlayer(id: PlayerId, changes: Partial<Player>): void {
    this.set({ players: this.state.players.map((player) => (player.id === id ? { ...player, ...changes } : player)) });
  }

  restartDeadlines(): void {
    const { wait, claim } = this.state;
    this.set({ wait: { seen: wait.seen, pause: wait.pause, since: this.now, overdue: null } });
    if (claim) this.set({ claim: { ...claim, at: this.now } });
  }

  /** A player's name for a sentence, marked if it could be taken for a card's. */
  nameOf({ id }: Player): PlayerRef['name'] {
    const seat = this.state.players.findIndex((other) => other.id === id);
    return player(setupOf(this.edition, this.state), seat).name;
  }

  say(line: Omit<ChatLine, 'index' | 'at'>): void {
    this.chat.push({ index: this.state.chatLines, at: this.now, ...line });
    this.set({ chatLines: this.state.chatLines + 1 });
  }

  announce(said: Message): void {
    this.say({ from: null, text: english(said), said });
  }

  deal(arrangement: Arrangement): void {
    this.set({ stage: 'playing' });
    const start = startPosition(setupOf(this.edition, this.state));
    this.beginWait(this.settle(start, arrangement), 0);
  }

  end(): void {
    this.set({ stage: 'over', endedAt: this.now });
  }

  /** Makes a move, and all that must follow before a seat has a decision to make. */
  play(move: Move, key: string | null = null): Outcome<null> {
    const before = this.position;
    if (!before) throw new Error('A move was played in the lobby.');
    const after = before.play(move);
    if (!after.ok) return after;
    const first = this.played.push({ move, key, position: after.value }) - 1;
    const { sealed } = this.state;
    if (sealed?.length) this.set({ sealed: sealed.filter((answer) => answer.move.by !== move.by) });
    const settled = this.settle(after.value);
    const question = move.type === 'pass' ? sharedQuestion(before.view('public')) : null;
    if (question === null || question !== sharedQuestion(settled.view('public'))) this.beginWait(settled, first);
    return DONE;
  }

  private settle(from: Position, arrangement?: Arrangement): Position {
    let position = from;
    for (let move = this.forcedMove(position, arrangement); move; move = this.forcedMove(position, arrangement)) {
      position = orThrow(position.play(move));
      this.played.push({ move, key: null, position });
    }
    this.position = position;
    this.set({ moves: position.seen });
    if (position.result) this.end();
    else if (position.seen >= this.services.maxMoves) this.close();
    return position;
  }

  private forcedMove(position: Position, arrangement?: Arrangement): Move | null {
    const drawn = position.chance(this.services.random, arrangement);
    const scripted = this.services.scriptedMoves?.[position.seen];
    if (drawn) return scripted?.by === 'chance' ? scripted : drawn;
    // A program answers every question itself.
    if (position.result || this.state.kind === 'script' || !isUnanswerable(position.view('public'))) return null;
    return { by: at(position.waiting(), 0), type: 'pass' };
  }

  private close(): void {
    this.end();
    this.set({ closed: true });
    this.announce(announcementWords.moveLimit({ moves: this.services.maxMoves }));
  }

  private beginWait(position: Position, firstPlayed: number): void {
    const events = this.played.slice(firstPlayed).flatMap((played) => eventsFor(played.position, 'public'));
    const view = position.view('public');
    const { overdue, skipsAhead } = this.state.wait;
    const stillOverdue = overdue === view.turn && !events.some(({ type }) => type === 'turn');
    const pause = pauseAfter(events, view);
    const wait = { seen: position.seen, since: this.now, pause, overdue: stillOverdue ? overdue : null };
    const isPerson = (by: Move['by']): boolean => by !== 'chance' && this.state.players[by]?.bot === null;
    const move = this.played[firstPlayed]?.move;
    const joinsIn = move && isPerson(move.by) && move.type !== 'pass' && move.type !== 'show';
    const theirTurn = isPerson(view.turn) && events.some(({ type }) => type === 'turn');
    this.set({ wait: skipsAhead && !joinsIn && !theirTurn ? { ...wait, skipsAhead } : wait });
    if (this.state.sealed?.length) this.set({ sealed: [] });
    followOrders(this);
  }

  toCommit(): Commit {
    const hasNewEdition = this.revision === 1 || this.state.editionId !== this.base.state.editionId;
    return {
      table: this.id,
      revision: this.revision,
      at: this.now,
      state: this.state,
      moves: this.played.map(({ move, key }) => ({ move, key })),
      chat: this.chat,
      edition: hasNewEdition ? this.edition : null,
      successor: this.successor?.toCommit() ?? null,
      plans: plansOf(this.base, this),
    };
  }
}
