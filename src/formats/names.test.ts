import { expect, test } from 'vitest';
import { didYouMean } from './did-you-mean.js';
import { findName, quoted } from './names.js';

const NAMES = ['Mrs. White', 'Łukasz', 'José', 'Jose', 'Billiard Room', '?!'];

test.each([
  ['mrs white', 'Mrs. White'],
  [' LUKASZ ', 'Łukasz'],
  ['josé', 'José'],
  ['JOSE', 'Jose'],
  ['jòse', undefined],
  ['!!', undefined],
])('%j is found as %j', (typed, name) => {
  expect(findName(typed, NAMES)).toBe(name);
});

test('a slip or a short form gets a suggestion, and a stranger gets none', () => {
  expect(didYouMean('Mrs. Whtie', NAMES)).toBe(' Did you mean "Mrs. White"?');
  expect(didYouMean('billiard', NAMES)).toBe(' Did you mean "Billiard Room"?');
  expect(didYouMean('Whtie', NAMES)).toBe(' Did you mean "Mrs. White"?');
  expect(didYouMean('biliards', NAMES)).toBe(' Did you mean "Billiard Room"?');
  expect(didYouMean('Candlestick', NAMES)).toBe('');
});

test('a quotation is short and holds no control codes', () => {
  expect(quoted(`\n${'a'.repeat(999)}`)).toBe(`"\ufffd${'a'.repeat(39)}…"`);
});
