import { expect, test } from 'vitest';
import { randomGame, setupFor } from '../../test/support/random-play.js';
import { eventsFor } from '../record/snapshot.js';
import { CHARACTERS, favouriteRoom, likingOf } from './characters.js';
import { remarksOf } from './remarks.js';

/** A person in seat 0 who goes by a bot's name, and then Bolt, Chip and Dot. */
function cast(game) {
  const setup = setupFor(game, 4);
  const names = [...CHARACTERS.keys()];
  return {
    ...setup,
    seats: setup.seats.map((each, seat) => ({ ...each, name: names[seat], bot: seat ? 'easy' : undefined })),
  };
}

test.each(['clou', 'cthluedo'])('in %s, remarks are rare, come from bots alone, and are the same for all', (game) => {
  const setup = cast(game);
  let count = 0;
  for (const seed of [1, 2, 3, 4]) {
    const positions = randomGame(setup, seed, 200);
    const eventsOf = (viewer) => positions.flatMap((position) => eventsFor(position, viewer));
    const remarks = remarksOf(setup, eventsOf('public'));
    for (const seat of setup.seats.keys()) expect(remarksOf(setup, eventsOf(seat))).toEqual(remarks);
    expect(remarks.map(({ seat }) => seat)).not.toContain(0);
    const rounds = remarks.map(({ seen }) => positions[seen].view('public').round);
    for (const [index, round] of rounds.slice(1).entries()) expect(round - rounds[index]).toBeGreaterThan(1);
    count += remarks.length;
  }
  expect(count).toBeGreaterThan(3);
});

test('each style likes other rooms, and a person has none', () => {
  const setup = cast('clou');
  const home = favouriteRoom({ setup, seat: 2 });
  const likes = (seat) =>
    [
      [home, true],
      ['Elsewhere', true],
      ['Elsewhere', false],
    ].map((room) => likingOf({ setup, seat })(...room));
  expect([0, 1, 2, 3].map(likes)).toEqual([
    [0, 0, 0],
    [0, 0, 1],
    [1, 0, 0],
    [1, 1, 0],
  ]);
});
