import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fuzzRuns } from '../../test/support/fuzz.js';
import { readJson } from './json.js';

it('reads any modest JSON, whatever brackets, quotes and backslashes its strings hold', () => {
  const awkward = fc.string({ unit: fc.constantFrom('['.repeat(40), '"', '\\', ',', '}') });
  fc.assert(
    fc.property(fc.array(fc.oneof(awkward, fc.jsonValue({ maxDepth: 5 }))), (value) => {
      const text = JSON.stringify(value);
      expect(readJson(text)).toEqual({ ok: true, value: JSON.parse(text) });
    }),
    fuzzRuns(),
  );
});

it('is not fooled by closing brackets in a string', () => {
  expect(readJson(`["\\"${']'.repeat(99)}",${'['.repeat(40)}${']'.repeat(40)}]`).ok).toBe(false);
});
