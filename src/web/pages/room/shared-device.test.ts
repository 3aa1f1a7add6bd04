import { isDeepStrictEqual } from 'node:util';
import { describe, expect, test } from 'vitest';
import { randomGame, setupFor } from '../../../../test/support/random-play.js';
import { THE_STARS_ARE_RIGHT } from '../../../games/cthluedo/rules/types.js';
import { snapshotFor } from '../../../record/snapshot.js';
import { gameRooms } from './games.js';
import { inTheOpen, nextErrand, secretsSince } from './shared-device.js';

const SEATS = [0, 1, 2, 3];

describe.each([
  ['clou', {}, ['show']],
  ['cthluedo', THE_STARS_ARE_RIGHT, ['question']],
] as const)('a shared device in %s', async (game, rules, errands) => {
  const room = await gameRooms.load(game);
  const moments = [1, 2, 3, 4, 5, 6]
    .flatMap((seed) => randomGame(setupFor(game, SEATS.length, rules), seed, 300))
    .filter(({ seen, result }) => seen > 1 && !result)
    .map((position) => ({
      position,
      views: new Map((['public', ...SEATS] as const).map((viewer) => [viewer, snapshotFor(position, viewer)])),
    }));

  test('calls a seat to look whenever it is told a secret, except one that it has just shown', () => {
    const told = moments.flatMap(({ position, views }) =>
      SEATS.filter((seat) => !isDeepStrictEqual(views.get(seat).events, views.get('public').events))
        .filter((seat) => !(position.move.type === 'show' && position.move.by === seat))
        .map((seat) => secretsSince(room, views, seat, position.seen - 1).length),
    );
    expect(told.length).toBeGreaterThan(5);
    expect(told).not.toContain(0);
  });

  test('offers every move in the open but showing a card and playing a Power, which have their errands', () => {
    const met = new Set();
    for (const { position, views } of moments) {
      const { view, options } = inTheOpen(room, views, SEATS);
      const errand = nextErrand(room, views, SEATS, () => position.seen);
      expect(view).toEqual(position.view('public'));
      expect(options.filter(({ type }) => type === 'show' || type === 'power')).toEqual([]);
      if (errand) met.add(errand.kind);
      else if (!position.chance(() => 0)) expect(options).not.toEqual([]);
    }
    expect([...met]).toEqual(errands);
  });
});
