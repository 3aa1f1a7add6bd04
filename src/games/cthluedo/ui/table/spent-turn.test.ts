import { expect, test } from 'vitest';
import { CthluedoScene } from '../../../../../test/support/cthluedo-scene.js';
import { randomGame, setupFor } from '../../../../../test/support/random-play.js';
import { isSpent } from './spent-turn.js';

test('a turn is spent for every viewer alike, and only when ending it is all that is left', () => {
  let spent = 0;
  for (let seed = 0; seed < 8; seed++) {
    for (const position of randomGame(setupFor('cthluedo', 4), seed, 400)) {
      const view = position.view('public');
      if (view.phase !== 'entered') continue;
      expect(isSpent(position.setup, position.view(view.turn))).toBe(isSpent(position.setup, view));
      if (!isSpent(position.setup, view)) continue;
      expect(position.options(view.turn)).toEqual([{ by: view.turn, type: 'end' }]);
      spent++;
    }
  }
  expect(spent).toBeGreaterThan(0);
});

test('a Power that cannot be played keeps the turn open, or the table would know which it is', () => {
  const scene = new CthluedoScene({ powers: ['Not Dead', 'Weird Sight', 'Indomitable Will'] });
  scene.go(0, 12, 'Attic');
  scene.play(0, 'pass');
  expect(scene.position.options(0)).toEqual([{ by: 0, type: 'end' }]);
  expect(isSpent(scene.position.setup, scene.position.view(0))).toBe(false);
});
