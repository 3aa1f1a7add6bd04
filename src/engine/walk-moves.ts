import type { Place } from '../board/board.js';
import type { Seat } from '../core/game.js';

export type Dice = readonly [number, number];

export type RollMove = { readonly by: Seat; readonly type: 'roll' };
export type EndMove = { readonly by: Seat; readonly type: 'end' };
export type DiceMove = { readonly by: 'chance'; readonly type: 'dice'; readonly dice: Dice };
export type WalkMove =
  | { readonly by: Seat; readonly type: 'move'; readonly square: string }
  | { readonly by: Seat; readonly type: 'move'; readonly room: string };

/** The events of turn-taking and moving, which both games share. */
export type WalkEvent =
  | { readonly type: 'turn'; readonly seat: Seat; readonly round: number }
  | { readonly type: 'threw'; readonly seat: Seat; readonly dice: Dice }
  | {
      readonly type: 'moved';
      readonly seat: Seat;
      readonly piece: string;
      readonly from: Place;
      readonly to: Place;
      /** The squares stepped on, in order. */
      readonly path: readonly string[];
    }
  /** The seat could not take a step, and ended its turn where it stood. */
  | { readonly type: 'stuck'; readonly seat: Seat };
