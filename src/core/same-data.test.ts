import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { it } from 'vitest';
import { fuzzRuns } from '../../test/support/fuzz.js';
import { sameData } from './same-data.js';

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
