import type { Seat } from '../../core/game.js';
import type { SeatMove } from '../../games/registries/types.js';
import type { Subscription } from '../../protocol/slow.js';
import type { PlayerId, PlayerInfo, Settings, Stage, TableKind } from '../../protocol/table.js';
import { guestHolding, type Party } from '../party/party.js';

/** The level of a bot that plays a person's seat. */
export const STAND_IN = 'medium';

export interface Player extends Omit<PlayerInfo, 'standIn' | 'present'> {
  /** Null for a bot, and for someone who was removed. */
  readonly tokenHash: string | null;
  /** Who plays a person's seat. `finish` is a bot that was asked to see the game out. */
  readonly control: 'self' | 'bot' | 'finish';
  readonly alwaysPass: boolean;
  /** The latest opening of a Power's picker. */
  readonly hold: { readonly seen: number; readonly until: number; readonly open: boolean } | null;
  /** The rest are a slow table's. These are the cards to show unasked, most willingly first. */
  readonly prefer?: readonly string[];
  readonly pushTo?: readonly Subscription[];
  /** When they last moved by hand, and how many clocks have run out on them since. */
  readonly movedAt?: number;
  readonly missed?: number;
}

/** An answer that has been given, and is played when it is due. Only its own seat may learn of it before then. */
export interface Sealed {
  readonly move: SeatMove;
  /** Null if a standing order gave it. */
  readonly key: string | null;
  readonly due: number;
}

/** Who has the table open through one process. It counts for as long as that process renews its lease. */
export interface Attendance {
  readonly process: string;
  /** When the process began. Some stored tables lack it. */
  readonly startedAt?: number;
  /** The players of each connection that has any; and each guest of a party, alone. */
  readonly devices: readonly (readonly PlayerId[])[];
  readonly bigScreen?: boolean;
}

/** The decision that the table is waiting for. Passes that leave a question open do not begin another. */
export interface Wait {
  /** The number of moves when it began. */
  readonly seen: number;
  /** Deadlines count from here. */
  readonly since: number;
  /** Milliseconds that people need, at the usual pace, to take in what led here. */
  readonly pause: number;
  /** The seat whose clock ran out in this turn. */
  readonly overdue: Seat | null;
  /** When another player warned the awaited seats to hurry. */
  readonly hurried?: number;
  /** The table's only person wants no pauses until their own turn or move. */
  readonly skipsAhead?: true;
}

/** All of a table but its edition, moves, chat and notes. It is stored as JSON: a change of shape needs a migration. */
export interface TableState {
  readonly kind: TableKind;
  readonly stage: Stage;
  readonly code: string | null;
  readonly host: PlayerId | null;
  /** A request for the host's role that the host has not answered. */
  readonly claim?: { readonly by: PlayerId; readonly at: number } | null;
  readonly players: readonly Player[];
  readonly nextPlayer: PlayerId;
  readonly settings: Settings;
  readonly editionId: string;
  /** The latest to arrive is last, and drives the bots and clocks. */
  readonly attendance: readonly Attendance[];
  readonly wait: Wait;
  readonly sealed?: readonly Sealed[];
  readonly moves: number;
  readonly chatLines: number;
  readonly closed: boolean;
  /** Absent until then, and from tables that a release without it ended. */
  readonly endedAt?: number;
  readonly next: string | null;
  readonly party?: Party;
  /** The table is one of a tournament's. Once the round's bell has `rung`, bots finish its game. */
  readonly hall?: { readonly rung: boolean };
}

export function people(state: TableState): Player[] {
  return state.players.filter(({ bot }) => bot === null);
}

export function isAlone(state: TableState): boolean {
  return state.kind !== 'script' && people(state).length === 1;
}

export function playedByBot(player: Player): boolean {
  return player.bot !== null || player.control !== 'self';
}

export function isSkipping(state: TableState): boolean {
  const { stage, players } = state;
  return stage === 'playing' && players.every(playedByBot) && players.some(({ control }) => control === 'finish');
}

export function playersHolding(state: TableState, tokenHashes: readonly string[]): Player[] {
  const shared = guestHolding(state.party, tokenHashes)?.seat;
  return state.players.filter(
    ({ tokenHash }, seat) => seat === shared || (tokenHash !== null && tokenHashes.includes(tokenHash)),
  );
}

function devicesOf(state: TableState, player: Player): (readonly PlayerId[])[] {
  return state.attendance.flatMap(({ devices }) => devices.filter((device) => device.includes(player.id)));
}

export function isPresent(state: TableState, player: Player): boolean {
  return player.bot !== null || devicesOf(state, player).length > 0;
}

export function attends(state: TableState, guest: PlayerId): boolean {
  return state.attendance.some(({ devices }) => devices.some((device) => device.includes(guest)));
}

export function sharesDevice(state: TableState, player: Player): boolean {
  return devicesOf(state, player).some((device) => device.length > 1);
}
