import { expect, test } from 'vitest';
import { orThrow } from '../../../core/refusal.js';
import { SeatHistory } from '../../../games/clou/analysis/review/history.js';
import clou from '../../../games/clou/ui/lesson/lesson.js';
import cthluedo from '../../../games/cthluedo/ui/lesson/lesson.js';
import { english } from '../../../i18n/format.js';
import { startPosition } from '../../../record/position.js';
import { certainties } from '../../../solver/certainties.js';
import { LEARNER, leadsTo } from '../../features/lesson/lesson.js';
import { coachingAt, movesBefore, scriptOf } from '../../features/lesson/script.js';
import { verdictsOf } from '../../features/notebook/cards-sheet.js';
import { reaches } from '../../features/notebook/help-levels.js';

/** The position after each move of the script. Where the learner has a choice, it is the option at `choice`. */
function follow(lesson, choice = 0) {
  const { table, moves } = scriptOf(lesson);
  const wishes = lesson.steps.flatMap(({ wanted }) => wanted ?? []);
  let position = startPosition({ edition: lesson.edition, rules: lesson.rules, seats: table.players });
  return moves.map((move) => {
    const wanted = move ?? wishes.shift();
    const option =
      move ??
      position
        .options(LEARNER)
        .filter((each) => leadsTo(each, wanted))
        .at(choice);
    position = orThrow(position.play({ ...option, ...wanted }));
    return position;
  });
}

test.each([clou, cthluedo])(
  'the $edition.title lesson is legal and won, whichever choices it leaves open',
  (lesson) => {
    for (const choice of [0, -1]) {
      const { result, seen } = follow(lesson, choice).at(-1);
      expect([result, coachingAt(lesson, lesson.steps.length, seen).says]).toEqual([
        { winner: LEARNER },
        lesson.farewell,
      ]);
    }
  },
);

test("Clou's notebook shows what its coach says", () => {
  const history = new SeatHistory(follow(clou), LEARNER);
  const notebookAt = (words) => {
    const notes = history.notesAfter(
      movesBefore(
        clou,
        clou.steps.findIndex(({ say }) => english(say).includes(words)),
      ).length,
    );
    return verdictsOf(notes, reaches(clou.help, 'logic') ? { verdicts: orThrow(certainties(notes)).cards } : null);
  };
  const holderOf = (name, words) =>
    notebookAt(words)
      .find(({ card }) => card === name)
      .hands.indexOf('yes');
  expect(holderOf('Shotgun Mic', 'ticked it off')).toBe(1);
  expect(holderOf('The Stinger', 'So Cy has the Stinger')).toBe(2);
  const left = notebookAt('One is left').filter(({ envelope }) => envelope !== 'no');
  expect(left.map(({ card }) => card)).toEqual(['Cliff Hanger', 'The Final Cut', 'Kitchen A']);
});
