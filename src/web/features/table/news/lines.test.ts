import { expect, test } from 'vitest';
import { randomGame, setupFor } from '../../../../../test/support/random-play.js';
import { eventsFor } from '../../../../record/snapshot.js';
import { screens } from '../games.js';
import { tellLines } from './lines.js';

test.each([
  ['clou', ['Turn 1', 'Turn 2', 'Turn 3', 'Turn 4']],
  ['cthluedo', ['Round 1', 'Round 1', 'Round 1', 'Round 2']],
] as const)('the log of %s numbers its turns as the notebook does', async (game, marks) => {
  const setup = setupFor(game, 3);
  const events = randomGame(setup, 2, 80).flatMap((position) => eventsFor(position, 0));
  const marked = tellLines(await screens.load(game), setup, events, 0).flatMap(({ mark }) => mark ?? []);
  expect(marked.slice(0, 4)).toEqual(marks);
});
