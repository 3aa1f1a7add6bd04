import { runsUnattended } from '../../protocol/slow.js';
import type { PlayerId } from '../../protocol/table.js';
import { guestHolding } from '../party/party.js';
import type { Draft } from '../table/draft.js';
import { type Attendance, playersHolding, sharesDevice, type TableState } from '../table/state.js';

export const LEASE_MS = 6000;

/** What one process knows of which processes are running. */
export class Leases {
  private renewed = new Map<string, number>();
  private readAt = 0;

  constructor(
    readonly process: string,
    readonly startedAt: number,
  ) {}

  update(renewed: Map<string, number>, now: number): void {
    this.renewed = renewed;
    this.readAt = now;
  }

  age(now: number): number {
    return now - this.readAt;
  }

  holds(entry: Attendance): boolean {
    return entry.process === this.process || this.renewedAt(entry) > this.readAt - LEASE_MS;
  }

  /** A lease outlives a crash by some seconds. One renewed since this process began is not its forerunner's. */
  isBeside(entry: Attendance): boolean {
    return entry.process === this.process || (this.holds(entry) && this.renewedAt(entry) > this.startedAt);
  }

  /** A process may have begun since the leases were read, so its start counts as a renewal. */
  private renewedAt({ process, startedAt = 0 }: Attendance): number {
    return this.renewed.get(process) ?? startedAt;
  }
}

interface Visitor {
  readonly tokenHashes: readonly string[];
  readonly bigScreen?: boolean;
}

function devicesOf(state: TableState, connections: readonly Visitor[]): PlayerId[][] {
  const devices = connections.map(({ tokenHashes }) => playersHolding(state, tokenHashes).map(({ id }) => id));
  for (const { tokenHashes } of connections) {
    const guest = guestHolding(state.party, tokenHashes);
    if (guest) devices.push([guest.id]);
  }
  return [...new Map(devices.filter(({ length }) => length > 0).map((device) => [device.join(), device])).values()];
}

/** The table's attendance once this process has put its own connections in, or null if that changes nothing. */
export function nextAttendance(
  state: TableState,
  leases: Leases,
  connections: readonly Visitor[],
): Attendance[] | null {
  if (runsUnattended(state)) return state.attendance.length > 0 ? [] : null;
  const own = {
    process: leases.process,
    startedAt: leases.startedAt,
    devices: devicesOf(state, connections),
    ...(connections.some(({ bigScreen }) => bigScreen) && { bigScreen: true }),
  };
  const listed = state.attendance.filter((entry) => leases.holds(entry));
  if (!listed.some(({ process }) => process === own.process)) listed.push(own);
  const next = listed.flatMap((entry) => {
    if (entry.process !== own.process) return [entry];
    return connections.length > 0 ? [own] : [];
  });
  return JSON.stringify(next) === JSON.stringify(state.attendance) ? null : next;
}

/** Records who is here. Deadlines restart if the table was asleep, or if seats that were untimed no longer are. */
export function attend(draft: Draft, leases: Leases, connections: readonly Visitor[]): void {
  const before = draft.state;
  const attendance = nextAttendance(before, leases, connections);
  if (!attendance) return;
  draft.set({ attendance });
  if (before.settings.slow) return;
  const slept = !before.attendance.some((entry) => leases.isBeside(entry));
  const parted = before.players.some((player) => sharesDevice(before, player) && !sharesDevice(draft.state, player));
  if (slept || parted) draft.restartDeadlines();
}
