import { expect, test } from 'vitest';
import { setupFor } from '../../../../../test/support/random-play.js';
import type { SeenEvent } from '../../../../games/registries/types.js';
import { screens } from '../games.js';
import { freshSecret } from './secrets.js';

test('a shown card is held up to the suggester, until the suggester acts again', async () => {
  const screen = await screens.load('clou');
  const setup = setupFor('clou', 3);
  const suggestion: SeenEvent[] = [
    { seen: 4, type: 'suggested', seat: 0, summoned: null, cards: ['a', 'b', 'c'], passed: [1], disprover: 2 },
    { seen: 5, type: 'showed', seat: 2, to: 0, card: 'b' },
  ];
  const threw = (seat: number): SeenEvent => ({ seen: 7, type: 'threw', seat, dice: [1, 2] });
  expect(freshSecret(screen, setup, [...suggestion, threw(1)], 0)?.faces).toEqual(['b']);
  expect(freshSecret(screen, setup, [...suggestion, threw(0)], 0)?.faces).toEqual(['b']);
  expect(
    freshSecret(screen, setup, [...suggestion, { seen: 7, type: 'passage', seat: 0, from: 'c', to: 'd' }], 0),
  ).toBeNull();
  expect(freshSecret(screen, setup, suggestion, 2)).toBeNull();
});
