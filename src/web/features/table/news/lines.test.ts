import { expect, test } from 'vitest';
import { randomGame, setupFor } from '../../../../../test/support/random-play.js';
import { t } from '../../../../i18n/format.js';
import { eventsFor } from '../../../../record/snapshot.js';
import { screens } from '../games.js';
import { currentHeadline } from './headline.js';
import { recapOf, teller } from './lines.js';

test.each([
  ['clou', ['Turn 1', 'Turn 2', 'Turn 3', 'Turn 4']],
  ['cthluedo', ['Round 1', 'Round 1', 'Round 1', 'Round 2']],
] as const)('the log of %s numbers its turns as the notebook does', async (game, marks) => {
  const setup = setupFor(game, 3);
  const events = randomGame(setup, 2, 80).flatMap((position) => eventsFor(position, 0));
  const marked = teller(await screens.load(game), setup, 0)(events).flatMap(({ mark }) => mark ?? []);
  expect(marked.slice(0, 4)).toEqual(marks);
});

test('a recap holds what the others did since my last turn, and a headline is never two turns old', async () => {
  const [screen, setup] = [await screens.load('clou'), setupFor('clou', 3)];
  const turn = (seat) => ({ type: 'turn', seat });
  const asks = (seat, disprover) => ({ type: 'suggested', seat, cards: ['a', 'b', 'c'], passed: [], disprover });
  const events = [turn(2), asks(2, 1), turn(0), asks(0, 1), turn(1), asks(1, 0), turn(2), asks(2, null), turn(0)];
  expect(recapOf(screen, setup, events, 0).map((line) => t(line, 0))).toEqual([
    'Bo: a, b, c. You showed.',
    'Cy: a, b, c. Nobody showed.',
  ]);
  expect(currentHeadline(screen, setup, events)?.event).toBe(events[7]);
  expect(currentHeadline(screen, setup, [...events, turn(1)])).toBeNull();
});
