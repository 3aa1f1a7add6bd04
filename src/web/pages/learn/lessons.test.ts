import { expect, test } from 'vitest';
import { orThrow } from '../../../core/refusal.js';
import { CLOU_LESSON } from '../../../games/clou/ui/lesson/lesson.js';
import { CTHLUEDO_LESSON } from '../../../games/cthluedo/ui/lesson/lesson.js';
import {
  answer,
  beginLesson,
  coachSays,
  lessonSnapshot,
  openStep,
  playQueued,
  readOn,
} from '../../features/lesson/lesson-state.js';

function follow(state, choose, steps = state.lesson.steps.length) {
  while (state.done < steps || state.queue.length > 0) {
    const wanted = openStep(state)?.wanted;
    state = wanted
      ? orThrow(answer(state, { ...choose(lessonSnapshot(state).options), ...wanted }))
      : playQueued(readOn(state));
  }
  return state;
}

test.each([CLOU_LESSON, CTHLUEDO_LESSON])(
  'the $setup.edition.title lesson is legal and won, whichever choices it leaves open',
  (lesson) => {
    for (const choice of [0, -1]) {
      const end = follow(beginLesson(lesson), (options) => options.at(choice));
      expect([end.position.result, coachSays(end)]).toEqual([{ winner: 0 }, lesson.farewell]);
    }
  },
);

test('another suggestion than the one taught is turned back, with the instruction', () => {
  const state = follow(beginLesson(CLOU_LESSON), (options) => options[0], 3);
  const { refusal } = answer(state, { by: 0, type: 'suggest', suspect: 'Otto Iris', weapon: 'The Clap' });
  expect(refusal.message).toContain('Suggest Fay Tublack with the Shotgun Mic');
});
