import { expect, it } from 'vitest';
import { csvOf } from './results-csv.js';

it.each([
  ['Zoë', '"Zoë"'],
  ['李 2', '"李 2"'],
  ['Smith, "Jo"', '"Smith, ""Jo"""'],
  ['=1+1', `"'=1+1"`],
  ['+44', `"'+44"`],
  ['-x', `"'-x"`],
  ['@SUM(A1)', `"'@SUM(A1)"`],
  ['＝1', `"'＝1"`],
  ['007', `"'007"`],
  ['3/4', `"'3/4"`],
  ['True', `"'True"`],
  ['April 2', `"'April 2"`],
  ['April', '"April"'],
  ['Jo;=1+1', `"Jo;'=1+1"`],
])('keeps the name %s as text, and numbers as numbers', (name, cell) => {
  expect(csvOf([[1, name, null, 0]])).toBe(`\ufeff1,${cell},,0\r\n`);
});
