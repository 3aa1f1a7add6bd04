import type { Seat } from '../../core/game.js';
import type { Guess, GuestId, PartyInfo, PartyPlan, Progress, Proposal } from '../../protocol/party.js';

export interface Guest {
  readonly id: GuestId;
  readonly name: string;
  /** Kept when they are removed, so that the same browser cannot come back to look at another hand. */
  readonly tokenHash: string;
  readonly seat: Seat | null;
  /** The game's round when they came; 0 before the deal. */
  readonly since: number;
  readonly resting?: boolean;
  readonly removed?: boolean;
  readonly guess?: Guess;
}

export interface Round {
  readonly endsAt: number;
  /** When its clock was last seen to be running. */
  readonly keptAt: number;
  readonly tables: readonly Progress[];
}

/**
 * Part of a table's stored state. Teams and an audience play at that very table. A tournament's has no game of its
 * own: it is the hall, whose rounds are played at ordinary tables.
 */
export interface Party {
  readonly plan: PartyPlan;
  readonly organiserHash: string;
  /** In the order in which they came. */
  readonly guests: readonly Guest[];
  /** No latecomer may join a team. */
  readonly shut?: boolean;
  readonly cheers: PartyInfo['cheers'];
  /** Each counts only for the wait that began after `wait` moves. */
  readonly proposals: readonly (Proposal & { readonly wait: number })[];
  readonly notesVersions: Readonly<Record<Seat, number>>;
  readonly rounds: readonly Round[];
}

/** A connection is one guest, however many tokens it shows. */
export function guestHolding(party: Party | undefined, tokenHashes: readonly string[]): Guest | undefined {
  return party?.guests.find(({ tokenHash }) => tokenHashes.includes(tokenHash));
}

export function membersOf(party: Pick<Party, 'guests'>, seat: Seat): Guest[] {
  return party.guests.filter((guest) => guest.seat === seat);
}

export function isTaking({ resting, removed }: Guest): boolean {
  return !resting && !removed;
}

export function roundInPlay(party: Party | undefined): Round | undefined {
  const round = party?.rounds.at(-1);
  return round?.tables.some(({ result }) => !result) ? round : undefined;
}
