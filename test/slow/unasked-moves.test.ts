import { expect, test } from 'vitest';
import { snapshotFor } from '../../src/record/snapshot.js';
import { unaskedMove } from '../../src/web/features/table/actions/unasked.js';
import { screens } from '../../src/web/features/table/games.js';
import { randomGame, setupFor } from '../support/random-play.js';

const ALONE = { endsSpentTurns: false, againstBots: true, obvious: true };

async function decisionsOf(game: 'clou' | 'cthluedo') {
  const screen = await screens.load(game);
  const setup = setupFor(game, 8);
  const snapshots = [1, 2].flatMap((seed) =>
    randomGame(setup, seed, 120).flatMap((position) => position.waiting().map((seat) => snapshotFor(position, seat))),
  );
  return snapshots.map((snapshot) => ({
    ...snapshot,
    alone: unaskedMove(screen, setup, snapshot, ALONE),
    withPeople: unaskedMove(screen, setup, snapshot, { ...ALONE, againstBots: false }),
    switchedOff: unaskedMove(screen, setup, snapshot, { ...ALONE, obvious: false }),
  }));
}

test('a person answers after the bots whatever they hold, and is asked only if there is a choice', async () => {
  const questions = (await decisionsOf('cthluedo')).filter(
    ({ view }) => view.question && view.question.kind !== 'take',
  );
  const outcomes = questions.map(({ waiting, options, alone, withPeople }) => {
    expect(withPeople).toBeUndefined();
    return `${waiting.length > 1 ? 'early' : 'last'}, ${options.length > 1 ? 'armed' : 'bare'}: ${alone?.type ?? alone ?? 'ask'}`;
  });
  expect(new Set(outcomes)).toEqual(
    new Set(['early, armed: wait', 'early, bare: wait', 'last, armed: ask', 'last, bare: pass']),
  );
});

test('only a lone roll or a lone card is obvious, and only against bots', async () => {
  const decisions = await decisionsOf('clou');
  const unasked = decisions
    .filter(({ alone }) => alone)
    .map(({ options }) =>
      options
        .map(({ type }) => type)
        .sort()
        .join(),
    );
  expect(new Set(unasked)).toEqual(new Set(['accuse,roll', 'show']));
  expect(decisions.filter(({ withPeople, switchedOff }) => withPeople || switchedOff)).toEqual([]);
});
