import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { caseFile } from '../../src/daily/case-file.js';
import { daysAfter } from '../../src/daily/dates.js';
import { STUDIO, setCase } from '../../src/daily/setter/case.js';
import { foulplay, jsonLines } from '../support/cli.js';
import { examine } from '../support/plain-case-solver.js';

const days = Array.from({ length: 365 }, (_, index) => daysAfter('2027-01-01', index));
const year = jsonLines((await foulplay('daily', '--json', ...days)).stdout).map(({ file: _typed, ...rest }) => rest);

function expectFair(file) {
  const { cards, waves, depth, isFinished, allTrue } = examine(file);
  expect({ isFinished, allTrue }, file.date).toEqual({ isFinished: true, allTrue: true });
  expect(waves.length, file.date).toBeGreaterThanOrEqual(6);
  expect(waves[0].map((card) => file.deal[card])).not.toContain('envelope');
  expect(waves.slice(0, -1).flat().length * 3, file.date).toBeGreaterThanOrEqual(cards.length * 2);
  expect(depth, file.date).toBe([2, 2, 2, 3, 3, 3, 4][file.grade - 1]);
  expect(file.players.filter(({ name }) => cards.includes(name))).toEqual([]);
  return cards.length;
}

test('a year of cases is what it always was', () => {
  // If this fails, the setter has changed, and players' past cases with it. Undo that; never change the hash.
  const logic = JSON.stringify(year, (key, value) => (key === 'text' ? undefined : value));
  expect(createHash('sha256').update(logic).digest('hex')).toBe(
    'c18e606aa01011a1ddc96813aa094cf12965cee1c993bcb0e4f65b8a162b64fe',
  );
});

test('a second solver finds each of them fair, and as hard as its weekday', () => {
  for (const file of year) {
    expect(file.grade).toBe(((new Date(file.date).getUTCDay() + 6) % 7) + 1);
    expect(expectFair(file)).toBe(11 + file.grade);
  }
});

test('so is a case from an edition of any size', () => {
  for (const suspects of [3, 4, 6, 14]) {
    for (const weapons of [3, 4, 6]) {
      for (const rooms of [4, 5, 8]) {
        const cast = {
          suspects: STUDIO.suspects.slice(0, suspects),
          weapons: STUDIO.weapons.slice(0, weapons),
          rooms: STUDIO.rooms.slice(0, rooms),
        };
        expectFair(caseFile(setCase(`${suspects} ${weapons} ${rooms}`, 7, cast)));
      }
    }
  }
});
