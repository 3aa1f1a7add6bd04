import { expect, test } from 'vitest';
import { keepRecent } from './recent.js';

test('only the value that was asked for longest ago is made again', () => {
  const kept = keepRecent(2);
  const made = [];
  for (const key of 'abacab') expect(kept(key, () => made.push(key) && key.toUpperCase())).toBe(key.toUpperCase());
  expect(made.join('')).toBe('abcb');
});
