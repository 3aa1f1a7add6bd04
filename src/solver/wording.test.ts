import { expect, test } from 'vitest';
import { chanceInWords } from './wording.js';

test('only a slim chance is given as "1 in N"', () => {
  expect([0.01, 0.05, 0.5].map((chance) => chanceInWords(chance))).toEqual(['1 in 100', '1 in 20', '50%']);
  expect([0.01, 0.05].map((chance) => chanceInWords(chance, 0.02))).toEqual(['1 in 100', '5%']);
});
