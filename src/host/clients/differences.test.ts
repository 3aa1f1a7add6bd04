import { expect, it } from 'vitest';
import { changesBetween } from './differences.js';

it('gives only the fields that changed', () => {
  expect(changesBetween({ dice: [1, 2], hand: ['Rope'] }, { dice: null, hand: ['Rope'] })).toEqual([['dice', null]]);
  expect(changesBetween({ dice: [1, 2] }, { dice: [1, 5] })).toEqual([['dice', 5, 1]]);
  expect(changesBetween({ spent: [] }, { spent: ['Not Dead'] })).toEqual([['spent', ['Not Dead']]]);
});
