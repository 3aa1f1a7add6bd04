import { expect, test } from 'vitest';
import { english } from '../i18n/format.js';
import { chanceOf, percentOf } from './chances.js';

test('only a slim chance is given as "1 in N"', () => {
  expect([0.0005, 0.05, 0.5].map((chance) => english(chanceOf(chance)))).toEqual(['1 in 2000', '1 in 20', '50%']);
  expect([0.01, 0.05].map((chance) => english(chanceOf(chance, 0.02)))).toEqual(['1 in 100', '5%']);
});

test('only a certainty is 0% or 100%', () => {
  expect([0, 0.001, 0.999, 1].map((chance) => english(percentOf(chance)))).toEqual(['0%', '<1%', '>99%', '100%']);
});
