import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { fuzzRuns } from '../../../test/support/fuzz.js';
import { myTables, tokensFor } from '../transport/my-tables.js';
import { stored } from './storage.js';

function fakeStorage(entries: Record<string, string> = {}) {
  const storage = {
    getItem: (key: string) => entries[key] ?? null,
    setItem: (key: string, text: string) => void Object.assign(entries, { [key]: text }),
  };
  vi.stubGlobal('localStorage', storage);
  return storage;
}

const counter = (version = 1) =>
  stored({ name: 'count', version, fallback: 0, read: (data) => (typeof data === 'number' ? data : undefined) });

afterEach(() => vi.unstubAllGlobals());

test('a value outlasts the page, apart from other versions of it', () => {
  fakeStorage();
  expect(counter().set(7)).toBe(true);
  expect([counter().get(), counter(2).get()]).toEqual([7, 0]);
});

test('a value that the browser will not keep lasts as long as the page', () => {
  fakeStorage({ 'foulplay.count.v1': '3' }).setItem = () => {
    throw new Error('Quota exceeded');
  };
  const count = counter();
  expect(count.set(7)).toBe(false);
  expect([count.get(), counter().get()]).toEqual([7, 3]);
});

test('seats stored by the first release are still found', () => {
  fakeStorage({
    'foulplay.tables.v1': '[{"table":"abc","tokens":["t1","t2"]},{"table":"old","tokens":["t3"],"over":true}]',
  });
  expect([tokensFor('abc'), tokensFor('old')]).toEqual([['t1', 't2'], ['t3']]);
});

test('whatever is found in storage, the seats read from it are well formed', () => {
  const entry = fc.record({
    table: fc.oneof(fc.string(), fc.jsonValue()),
    tokens: fc.array(fc.oneof(fc.string(), fc.jsonValue())),
  });
  const texts = fc.oneof(
    fc.string(),
    fc.json(),
    fc.array(entry).map((entries) => JSON.stringify(entries)),
  );
  fc.assert(
    fc.property(texts, (text) => {
      fakeStorage({ 'foulplay.tables.v1': text });
      return myTables.get().every(({ table, tokens }) => [table, ...tokens].every((item) => typeof item === 'string'));
    }),
    fuzzRuns(),
  );
});
