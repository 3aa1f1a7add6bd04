import type { SeatMove } from '../../../games/registries/types.js';
import type { ScriptedTable } from '../../transport/use-scripted-table.js';
import { attempt } from '../../ui/storage.js';
import { isWanted, LEARNER, type Lesson } from './lesson.js';
import { movesBefore } from './script.js';

/** All that the learner has added to the script. It lasts as long as the tab, so the next visitor starts afresh. */
export interface Progress {
  /** For each step done, the move made, or null for one that was only read. */
  readonly answers: readonly (SeatMove | null)[];
  readonly notes: string;
}

function keyOf({ edition }: Lesson): string {
  return `foulplay.lesson-${edition.game}.v1`;
}

export function keepProgress(lesson: Lesson, progress: Progress | null): void {
  attempt(() => sessionStorage.setItem(keyOf(lesson), JSON.stringify(progress)));
}

/** Brings a new table to where the learner had got, as far as the answers kept still fit the lesson. */
export async function resume(lesson: Lesson, { link, allow }: ScriptedTable): Promise<Progress> {
  const kept: Partial<Progress> = Object(attempt(() => JSON.parse(sessionStorage.getItem(keyOf(lesson)) ?? '')));
  const answers: (SeatMove | null)[] = [];
  for (const [index, { wanted }] of lesson.steps.entries()) {
    const seen = movesBefore(lesson, index).length;
    allow(seen);
    await link.until(({ mirror }) => mirror?.views.get(LEARNER)?.seen === seen);
    const answer = kept.answers?.[index];
    if (answer === undefined) break;
    const fits = wanted && answer ? isWanted(answer, wanted) && (await link.play(answer, seen)) === null : !wanted;
    if (!fits) break;
    answers.push(answer);
  }
  return { answers, notes: typeof kept.notes === 'string' ? kept.notes : '' };
}
