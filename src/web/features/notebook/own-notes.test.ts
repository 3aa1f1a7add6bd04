import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fuzzRuns } from '../../../../test/support/fuzz.js';
import { range } from '../../../core/lists.js';
import { LIMITS } from '../../../protocol/limits.js';
import { levelInForce } from './help-levels.js';
import {
  cellKey,
  MAX_TEXT_LENGTH,
  mergeOwnNotes,
  mergeSaved,
  NO_OWN_NOTES,
  readOwnNotes,
  writeOwnNotes,
} from './own-notes.js';

it('reads format 1, as released', () => {
  expect(readOwnNotes('{"format":1,"level":"logic","marks":{"3:0":"no","12:4":"two"},"text":"Bo bluffs"}')).toEqual({
    level: 'logic',
    marks: { '3:0': 'no', '12:4': 'two' },
    text: 'Bo bluffs',
  });
  expect(readOwnNotes('')).toEqual(NO_OWN_NOTES);
});

it('keeps foreign text as free notes, and leaves a newer format alone', () => {
  expect(readOwnNotes('written by a script')?.text).toBe('written by a script');
  expect(readOwnNotes('['.repeat(60_000))?.text).toHaveLength(60_000);
  expect(readOwnNotes('{"format":2,"pages":[]}')).toBeNull();
});

it('drops only the parts that are unsound', () => {
  const saved = '{"format":1,"level":"all","marks":{"1:1":"yes","2:2":7,"__proto__":"no"},"text":"kept"}';
  expect(readOwnNotes(saved)).toEqual({ level: null, marks: { '1:1': 'yes' }, text: 'kept' });
});

it('makes of anything own that survive being saved', () => {
  const shaped = fc.record({
    format: fc.constant(1),
    level: fc.jsonValue(),
    marks: fc.jsonValue(),
    text: fc.jsonValue(),
  });
  fc.assert(
    fc.property(fc.oneof(fc.string({ unit: 'binary' }), fc.json(), shaped.map(JSON.stringify)), (saved) => {
      const own = readOwnNotes(saved) ?? NO_OWN_NOTES;
      expect(readOwnNotes(writeOwnNotes(own))).toEqual(own);
    }),
    fuzzRuns(),
  );
});

it('fits what a server keeps, however full', () => {
  const marks = Object.fromEntries(
    range(56).flatMap((row) => range(13).map((column) => [cellKey(row, column), 'maybe'])),
  );
  const fullest = writeOwnNotes({ level: 'ticks', marks, text: '\u0001'.repeat(MAX_TEXT_LENGTH) });
  expect(fullest.length).toBeLessThanOrEqual(LIMITS.notesLength);
});

it('merges two devices without losing the words or marks of either', () => {
  const base = { level: null, marks: { '0:0': 'no', '1:0': 'no' }, text: 'old' };
  const mine = { level: null, marks: { '1:0': 'no', '2:0': 'yes' }, text: 'old\nmine' };
  const theirs = { level: 'paper', marks: { '0:0': 'no', '1:0': 'maybe', '2:0': 'no' }, text: 'old\ntheirs' };
  expect(mergeOwnNotes(base, mine, theirs)).toEqual({
    level: 'paper',
    marks: { '1:0': 'maybe', '2:0': 'yes' },
    text: 'old\nmine\ntheirs',
  });
  expect(mergeOwnNotes(base, base, theirs)).toEqual(theirs);
});

it('does not double a line that was saved half typed, nor merge into a newer format', () => {
  const saved = (text) => writeOwnNotes({ ...NO_OWN_NOTES, text });
  expect(mergeSaved('', saved('Bo bluffs'), saved('Bo bl'))).toBe(saved('Bo bluffs'));
  expect(mergeSaved('', saved('Bo bluffs'), '{"format":2}')).toBe('{"format":2}');
});

it('lets a player take less help than is allowed, but never more', () => {
  expect(levelInForce('logic', null)).toBe('logic');
  expect(levelInForce('logic', 'paper')).toBe('paper');
  expect(levelInForce('logic', 'odds')).toBe('logic');
});
