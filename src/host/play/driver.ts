import type { Seat } from '../../core/game.js';
import { at } from '../../core/lists.js';
import { orThrow } from '../../core/refusal.js';
import { HOSTING } from '../../games/registries/hosting.js';
import type { SeatMove } from '../../games/registries/types.js';
import { announcementWords } from '../../protocol/chat-words.js';
import { runsUnattended } from '../../protocol/slow.js';
import type { Position } from '../../record/position.js';
import type { BotStyle, Services } from '../services.js';
import { DONE, type Draft } from '../table/draft.js';
import type { LiveTable } from '../table/live-table.js';
import { type Duty, dutiesOf, pauseOf } from './duties.js';

const RETRY_MS = 1000;

/** At a slow table, a bot takes the seat of someone who lets this many clocks in a row run out. */
const MOST_MISSED = 3;

interface Decision {
  readonly style: BotStyle;
  /** Undefined while the bot is thinking; null if it declined or failed. */
  move?: SeatMove | null;
}

/**
 * Runs one table's bots and clocks. Bots start to think as soon as a decision opens, and are heard only when its
 * pause is over, so that neither their cards nor their effort shows in their timing.
 */
export class Driver {
  private readonly decisions = new Map<Seat, Decision>();
  private thinkingAbout = -1;
  private cancel = (): void => {};
  private acting = false;
  private stopped = false;

  constructor(
    private readonly table: LiveTable,
    private readonly services: Services,
    private readonly process: string,
  ) {}

  /** Looks at the table afresh, and sets the alarm for its next duty. */
  review(): void {
    this.cancel();
    const { state, position, watchers } = this.table;
    if (this.stopped || this.acting || !position) return;
    const attends = watchers.size > 0 && state.attendance.at(-1)?.process === this.process;
    if (!attends && !runsUnattended(state)) return;
    if (state.wait.seen !== this.thinkingAbout) this.decisions.clear();
    this.thinkingAbout = state.wait.seen;
    const duties = dutiesOf(state, position);
    // Bots that might interrupt think last, so that they delay no pause. With no pause, they would never be heard.
    const byUrgency = pauseOf(state) > 0 ? [...duties].reverse() : duties;
    for (const duty of byUrgency) if ('style' in duty) this.think(position, duty.seat, duty.style);
    const now = this.services.clock.now();
    const next = Math.min(...duties.map((duty) => this.alarmFor(duty, now)));
    if (next < Number.POSITIVE_INFINITY) this.cancel = this.services.clock.after(next - now, () => this.act());
  }

  stop(): void {
    this.stopped = true;
    this.cancel();
  }

  private think(position: Position, seat: Seat, style: BotStyle): void {
    if (this.decisions.get(seat)?.style === style) return;
    const { table, services } = this;
    const decision: Decision = { style };
    this.decisions.set(seat, decision);
    const snapshotAfter = table.snapshot.bind(table, position, seat);
    void services
      .askBot({ table: table.id, setup: position.setup, seat, style, snapshotAfter })
      .catch((error: unknown) => {
        if (!this.stopped) services.log.error({ err: error, table: table.id, seat }, 'a bot failed');
        return null;
      })
      .then((move) => {
        decision.move = move;
        if (pauseOf(table.state) === 0) this.review();
      });
  }

  private alarmFor(duty: Duty, now: number): number {
    if (!('style' in duty)) return duty.due;
    const move = this.decisions.get(duty.seat)?.move;
    const pause = pauseOf(this.table.state);
    if (duty.kind === 'interrupt' && move === null) return Number.POSITIVE_INFINITY;
    if (move !== undefined || (duty.kind === 'reply' && pause > 0)) return duty.due;
    if (pause === 0) return Number.POSITIVE_INFINITY;
    // A bot that is late for its step is heard on a later beat, never at the moment when it happens to finish.
    return duty.due > now ? duty.due : now + pause;
  }

  private async act(): Promise<void> {
    this.acting = true;
    let failed = false;
    try {
      const outcome = await this.table.change((draft) => {
        this.perform(draft);
        return DONE;
      });
      if (!outcome.ok) this.stop();
    } catch (error) {
      this.services.log.error({ err: error, table: this.table.id }, 'a bot or a clock could not move');
      failed = true;
    }
    this.acting = false;
    if (failed) this.cancel = this.services.clock.after(RETRY_MS, () => this.review());
    else this.review();
  }

  /** The duties are read from the draft, so a bot cannot move for someone who has just come back. */
  private perform(draft: Draft): void {
    const due = dutiesOf(draft.state, draft.position).filter((duty) => duty.due <= draft.now);
    for (const duty of due) {
      const { position, state } = draft;
      if (!position || state.stage !== 'playing' || state.wait.seen !== this.thinkingAbout) return;
      const player = at(state.players, duty.seat);
      const counts = duty.kind === 'turnClock' && state.settings.slow && state.kind !== 'script';
      const missed = counts ? (player.missed ?? 0) + 1 : 0;
      if (counts) draft.setPlayer(player.id, { missed: missed % MOST_MISSED });
      if (duty.kind === 'sealed') {
        orThrow(draft.play(duty.answer.move, duty.answer.key));
      } else if (duty.kind === 'turnClock' && missed < MOST_MISSED) {
        draft.set({ wait: { ...state.wait, overdue: duty.seat } });
        draft.announce(announcementWords.outOfTime({ name: draft.nameOf(player) }));
      } else if (duty.kind === 'hurry' || duty.kind === 'turnClock') {
        draft.setPlayer(player.id, { control: 'bot' });
        draft.announce(announcementWords.silent({ name: draft.nameOf(player) }));
        // The bot needs its usual pause to think, and the others who were warned get no more time.
        draft.set({ wait: { ...state.wait, since: draft.now } });
      } else if (!('style' in duty) || !this.playDecision(draft, duty)) {
        const { plainMove } = HOSTING[draft.edition.game];
        orThrow(draft.play(plainMove(position.options(duty.seat), this.services.random, draft.edition)));
      }
    }
  }

  /** False if the seat must move now and its bot has nothing legal to offer. */
  private playDecision(draft: Draft, { kind, seat, style }: Duty & { readonly style: BotStyle }): boolean {
    const decision = this.decisions.get(seat);
    if (decision?.style !== style || decision.move === undefined) return kind !== 'reply' || pauseOf(draft.state) === 0;
    if (decision.move?.by === seat && draft.play(decision.move).ok) return true;
    if (decision.move) this.services.log.error({ table: draft.id, seat, style }, 'a bot chose an illegal move');
    decision.move = null;
    return kind === 'interrupt';
  }
}
