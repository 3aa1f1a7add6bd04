import type { Seat } from '../../../core/game.js';
import type { Random } from '../../../core/random.js';
import type { Cards, Casebook } from './casebook.js';

export interface Accusation {
  readonly cards: Cards;
  /** False for a gamble, which is better put off while the turn offers a way to test it. */
  readonly certain: boolean;
}

/** What naming a rival's piece would do to them. */
export interface Summons {
  readonly seat: Seat;
  readonly suspect: number;
  /** For each room: the turns by which their way there would grow. */
  readonly delays: readonly number[];
}

/** The deduction of one level. It plays with a board or without one. */
export interface Detective {
  /** In one room, or in any if there is no board. */
  suggest(room?: number, summonses?: readonly Summons[]): Cards;
  /** Which of its cards to show. */
  show(asker: Seat, held: readonly number[]): number;
  accusation(): Accusation | null;
  /** For each room: what going there is worth, where the best suggestion is about 1. */
  roomValues(): readonly number[];
}

/** The table at the moment of a decision. */
export interface Scene {
  readonly round: number;
  /** The rooms in which this seat may still suggest on this turn. Null while that depends on dice not yet thrown. */
  readonly inReach: readonly number[] | null;
  /** The chance that a seat can get to a room on its next turn. */
  reaches(seat: Seat, room: number): number;
}

export interface Assignment {
  readonly casebook: Casebook;
  readonly random: Random;
  /** Whether a suggestion must name the room that the suggester has walked to. */
  readonly onBoard: boolean;
  readonly everyoneShows?: boolean;
  readonly accuseAfterDisproof?: boolean;
  /** Absent in Speed Clue, where the chance to accuse comes after the suggestion. */
  readonly scene?: () => Scene;
  /** The bot's favourite room. */
  readonly favourite?: number;
  /** With no board to show it on: whether naming a room suits the bot's style. */
  readonly likes?: (room: number) => boolean;
}

export type DetectiveMaker = (assignment: Assignment) => Detective;
