import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fuzzRuns } from '../../../test/support/fuzz.js';
import { changesBetween, sameData } from './differences.js';

// Few enough values that near misses are common.
const { data } = fc.letrec((tie) => ({
  data: fc.oneof(
    { maxDepth: 2 },
    fc.constantFrom(null, 0, '0'),
    fc.array(tie('data'), { maxLength: 2 }),
    fc.dictionary(fc.constantFrom('0', 'room'), tie('data'), { noNullPrototype: true }),
  ),
}));

it("agrees with Node's comparison", () => {
  fc.assert(
    fc.property(data, data, (a, b) => sameData(a, b) === isDeepStrictEqual(a, b) && sameData(a, structuredClone(a))),
    fuzzRuns(2000),
  );
});

it('gives only the fields that changed', () => {
  expect(changesBetween({ dice: [1, 2], hand: ['Rope'] }, { dice: null, hand: ['Rope'] })).toEqual([['dice', null]]);
  expect(changesBetween({ dice: [1, 2] }, { dice: [1, 5] })).toEqual([['dice', 5, 1]]);
  expect(changesBetween({ spent: [] }, { spent: ['Not Dead'] })).toEqual([['spent', ['Not Dead']]]);
});
