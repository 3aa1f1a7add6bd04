import type { Seat } from '../../../core/game.js';
import type { Pack } from '../../../edition/limits.js';
import type { Setup } from '../../../engine/setup.js';
import type { Dice } from '../../../engine/walk-moves.js';
import type { Move, Option, SeatMove } from '../../../games/registries/types.js';

export const LEARNER: Seat = 0;

/** The fields that the learner's move must have. Any left out are the learner's own choice. */
export type Wanted = Pick<SeatMove, 'type'> & Readonly<Record<string, string | number>>;

export interface LessonStep {
  /** What the coach says. */
  readonly say: string;
  /** The part of the notebook that the coach speaks of. */
  readonly notebookAt?: Pack;
  /** Without it, the learner only reads on. */
  readonly wanted?: Wanted;
  /** What chance and the other players do afterwards. */
  readonly after?: readonly Move[];
  /** What the coach says while they do it. */
  readonly meanwhile?: string;
}

/** A scripted game, refereed by the real rules. */
export interface Lesson {
  readonly setup: Setup;
  readonly opening: readonly Move[];
  readonly steps: readonly LessonStep[];
  readonly farewell: string;
}

export function isWanted(move: Option | SeatMove, wanted: Wanted): boolean {
  const fields = new Map(Object.entries(move));
  return Object.entries(wanted).every(([field, value]) => fields.get(field) === value);
}

/** Suggesting and accusing are offered bare, so what they name is checked only once it is named. */
export function leadsTo(option: Option, wanted: Wanted): boolean {
  return option.type === 'suggest' || option.type === 'accuse' ? option.type === wanted.type : isWanted(option, wanted);
}

export function thrown(dice: Dice): Move {
  return { by: 'chance', type: 'dice', dice };
}

export function walksInto(by: Seat, dice: Dice, room: string): Move[] {
  return [{ by, type: 'roll' }, thrown(dice), { by, type: 'move', room }];
}
