import { expect, test } from 'vitest';
import { range } from '../../../../core/lists.js';
import { t } from '../../../../i18n/format.js';
import { requiredIn } from '../../rules/state.js';
import { deadlinesOf } from './deadlines.js';

const rules = { impatientGods: 15 };
const deadlinesIn = (round: number, dawn = 40) =>
  deadlinesOf(rules, { round, dawn, phase: 'start' }).map((line) => t(line));

test('each change is announced for its last three rounds', () => {
  expect(range(41).filter((round) => deadlinesIn(round).length > 0)).toEqual([13, 14, 15, 28, 29, 30, 38, 39, 40]);
  expect(deadlinesIn(38)).toEqual(['In 3 rounds, dawn breaks and nobody wins.']);
});

test('the last warning comes in the last round in which the card must match', () => {
  expect(deadlinesIn(15)).toEqual(['After this round, the Where will no longer have to match.']);
  expect([15, 16].map((round) => requiredIn(round, rules).where)).toEqual([true, false]);
});

test('nothing is promised for after dawn', () => {
  expect(deadlinesIn(15, 15)).toEqual(['After this round, dawn breaks and nobody wins.']);
});

test('moonrise is announced, and its round says how to win', () => {
  const lines = (round: number) =>
    deadlinesOf({ chanting: 7 }, { round, dawn: 40, phase: 'start' }).map((line) => t(line));
  expect([6, 7, 8].map(lines)).toEqual([
    ['After this round, the moon rises and chanting begins.'],
    ['To win, chant for your quarry in your Where, holding your How.'],
    [],
  ]);
});
