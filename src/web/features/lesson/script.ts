import type { Move } from '../../../games/registries/types.js';
import { t } from '../../../i18n/format.js';
import type { Message } from '../../../i18n/message.js';
import type { Script } from '../../transport/use-scripted-table.js';
import { LEARNER, type Lesson, type LessonStep } from './lesson.js';
import { lessonWords } from './words.js';

/** Every move before a step, with null for each of the learner's. */
export function movesBefore({ opening, steps }: Lesson, step: number): (Move | null)[] {
  return [
    ...opening,
    ...steps.slice(0, step).flatMap(({ wanted, after = [] }) => [...(wanted ? [null] : []), ...after]),
  ];
}

export function scriptOf(lesson: Lesson): Script {
  const { edition, rules, help, steps } = lesson;
  const players = lesson.players.map((each, seat) =>
    seat === LEARNER ? { ...each, name: t(lessonWords.newcomer()) } : each,
  );
  // The page sets the rivals' pace, so that it can hurry them after a reload.
  return {
    table: { edition: edition.game, players, settings: { rules, help, pace: 0 } },
    moves: movesBefore(lesson, steps.length),
  };
}

export interface Coaching {
  /** How many steps the learner has done. */
  readonly done: number;
  /** The others must move before the next step. */
  readonly watching: boolean;
  /** The step that waits for the learner, if any does. */
  readonly step?: LessonStep;
  readonly says: Message;
}

/** Where a lesson stands after so many answers and moves. The table tells of a move just before accepting it. */
export function coachingAt(lesson: Lesson, answered: number, seen: number): Coaching {
  const done = seen > movesBefore(lesson, answered).length ? answered + 1 : answered;
  const [last, step] = [lesson.steps[done - 1], lesson.steps[done]];
  if (last && seen < movesBefore(lesson, done).length)
    return { done, watching: true, says: last.meanwhile ?? last.say };
  return { done, watching: false, step, says: step?.say ?? lesson.farewell };
}
