import type { Result, Seat } from '../core/game.js';
import type { SeatMove } from '../games/registries/types.js';
import type { PlayerId } from './table.js';

export const FORMS = ['teams', 'audience', 'tournament'] as const;
export type Form = (typeof FORMS)[number];

export const MOST_GUESTS = 50;
export const MOST_ROUNDS = 3;
export const ROUND_MINUTES = { min: 1, max: 120 } as const;

export const CHEERS = ['applause', 'laughter', 'shock', 'doubt'] as const;
export type Cheer = (typeof CHEERS)[number];

/** Proper names, the same in every language. Their initials differ, since a notebook's columns may show no more. */
export const TEAM_NAMES = ['Alpha', 'Beta', 'Gamma', 'Delta', 'Kappa', 'Lambda', 'Sigma', 'Omega'] as const;

export const POINTS = {
  win: 5,
  /** A bot played the game out after the bell, from what the guest knew. */
  winAfterBell: 3,
  lasted: 1,
  firstGuess: 100,
  lastGuess: 10,
  /** Each right card of a wrong guess. */
  nearGuess: 1,
} as const;

/** Drawn from the same numbers as the table's players, so that notes and attendance can name either. */
export type GuestId = PlayerId;

export interface PartyPlan {
  readonly form: Form;
  /** At each table. Bots take those that nobody has. */
  readonly seats: number;
  /** These two matter only in a tournament. */
  readonly rounds: number;
  readonly minutes: number;
}

export interface GuestInfo {
  readonly id: GuestId;
  readonly name: string;
  /** Their team's, or their own. Null in the audience and in a tournament. */
  readonly seat: Seat | null;
  readonly present: boolean;
  /** Came after the deal. */
  readonly late: boolean;
  /** Is not to be dealt into the next round. */
  readonly resting: boolean;
  readonly removed: boolean;
  readonly guessed: boolean;
}

/** The three cards of the solution, or the winner's seat. */
export type Answer = readonly (string | Seat)[];

export interface Guess {
  readonly answer: Answer;
  /** The number of moves, and the game's round, when it was locked in. */
  readonly seen: number;
  readonly round: number;
}

export interface Proposal {
  readonly by: GuestId;
  readonly move: SeatMove;
}

export interface Place {
  /** Null for a bot. */
  readonly guest: GuestId | null;
  readonly name: string;
  readonly piece: string;
  readonly out: boolean;
  /** 0 until the game is over. */
  readonly points: number;
}

/** What anyone may know of one of a tournament's tables. */
export interface Progress {
  readonly table: string;
  readonly places: readonly Place[];
  /** The game's own round. */
  readonly round: number;
  readonly turn: Seat;
  readonly result: Result | null;
}

export interface Standing {
  readonly guest: GuestId;
  /** From 1. Equals share it. */
  readonly rank: number;
  readonly points: number;
  /** In a tournament: the points of each round, or null if they did not play it. */
  readonly rounds?: readonly (number | null)[];
  readonly wins?: number;
  /** In an audience. */
  readonly guess?: Guess & { readonly right: boolean };
}

/** A party as one connection may know it. */
export interface PartyInfo {
  readonly plan: PartyPlan;
  /** No latecomer may join a team. */
  readonly shut: boolean;
  readonly guests: readonly GuestInfo[];
  /** By seat, while teams play. */
  readonly captains: readonly (GuestId | null)[];
  readonly cheers: readonly { readonly index: number; readonly by: GuestId; readonly cheer: Cheer }[];
  /** How many of a tournament's rounds have been dealt. */
  readonly round: number;
  /** Those of the latest round. */
  readonly tables: readonly Progress[];
  /** Until the bell, as the update was sent. Null unless a round is being played. */
  readonly leftMs: number | null;
  /** An audience has none until the game is over. */
  readonly standings: readonly Standing[];
  /** From here on, the fields are this connection's own. */
  readonly me: GuestId | null;
  readonly organiser: boolean;
  readonly guess: Guess | null;
  readonly proposals: readonly Proposal[];
  /** Rises whenever one of the team changes its notebook. */
  readonly notesVersion: number;
}

export type GuestAct =
  /** Before the deal. Null is the audience. */
  | { readonly act: 'sit'; readonly seat: Seat | null }
  | { readonly act: 'rest'; readonly on: boolean }
  /** Before the deal. */
  | { readonly act: 'leave' }
  | { readonly act: 'say'; readonly text: string; readonly toTeam: boolean }
  | { readonly act: 'cheer'; readonly cheer: Cheer }
  | { readonly act: 'guess'; readonly answer: Answer }
  /** It replaces the guest's earlier one. The captain confirms it by making the move. */
  | { readonly act: 'propose'; readonly seen: number; readonly move: SeatMove };

export type OrganiserAct =
  | { readonly act: 'plan'; readonly plan: PartyPlan }
  /** The game, or the round after so many, so that asking twice deals once. */
  | { readonly act: 'deal'; readonly round: number }
  /** Whether latecomers may join a team. */
  | { readonly act: 'door'; readonly open: boolean }
  /** Ends the round now. */
  | { readonly act: 'bell' }
  /** Ends the tournament between rounds. */
  | { readonly act: 'podium' }
  | { readonly act: 'expel'; readonly guest: GuestId }
  /** Gathers the same guests under the same code. */
  | { readonly act: 'again' };

/** The organiser's token, as `open` reports it. */
export const ORGANISER: GuestId = 0;

/** Beyond this a team has more voices than a turn has choices. */
const LARGEST_GOOD_TEAM = 4;
const USUAL_SEATS = { teams: 6, audience: 6, tournament: 5 } as const;

export function suggestForm(guests: number, mostSeats: number): Form {
  return guests <= LARGEST_GOOD_TEAM * Math.min(USUAL_SEATS.teams, mostSeats) ? 'teams' : 'tournament';
}

export function suggestSeats(form: Form, guests: number, limits: { min: number; max: number }): number {
  const wanted = form === 'teams' ? Math.min(USUAL_SEATS.teams, Math.round(guests / 3)) : USUAL_SEATS[form];
  return Math.max(limits.min, Math.min(limits.max, wanted));
}
