import type { Seat } from '../../../core/game.js';
import type { Edition } from '../../../edition/edition.js';
import type { Pack } from '../../../edition/limits.js';
import type { Rules } from '../../../engine/setup.js';
import type { Dice } from '../../../engine/walk-moves.js';
import type { GameEvent, Move, Option, SeatMove } from '../../../games/registries/types.js';
import type { Message } from '../../../i18n/message.js';
import type { NewPlayer } from '../../../protocol/messages.js';
import type { HelpLevel } from '../../../protocol/table.js';

export const LEARNER: Seat = 0;

/** The fields that the learner's move must have. Any left out are the learner's own choice. */
export type Wanted = Pick<SeatMove, 'type'> & Readonly<Record<string, string | number>>;

export interface LessonStep {
  /** What the coach says. */
  readonly say: Message;
  /** The part of the notebook that the coach speaks of. */
  readonly notebookAt?: Pack;
  /** Without it, the learner only reads on. */
  readonly wanted?: Wanted;
  /** What chance and the other players do afterwards. */
  readonly after?: readonly Move[];
  /** What the coach says while they do it. */
  readonly meanwhile?: Message;
}

/** A scripted game, played at a real table. */
export interface Lesson {
  readonly edition: Edition;
  readonly rules: Rules;
  /** The learner is named by the page. */
  readonly players: readonly NewPlayer[];
  readonly help: HelpLevel;
  /** Events that take a while to follow. */
  readonly dwellsOn: readonly GameEvent['type'][];
  readonly opening: readonly Move[];
  readonly steps: readonly LessonStep[];
  readonly farewell: Message;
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
