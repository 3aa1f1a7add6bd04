import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fuzzRuns } from '../../test/support/fuzz.js';
import { randomGame, setupFor } from '../../test/support/random-play.js';
import { orThrow } from '../core/refusal.js';
import { checkEdition } from '../edition/check/check.js';
import { readRecord } from './read-record.js';
import { recordOf, replay } from './record.js';

const caseText = (name) => readFileSync(new URL(`../../test/cases/records/${name}.json`, import.meta.url), 'utf8');
const CLOU = caseText('clou-1');
const CTHLUEDO = caseText('cthluedo-6');
const changed = (text, change) => JSON.stringify({ ...JSON.parse(text), ...change });
const withMove = (move) => changed(CLOU, { moves: [move] });

function refusalOf(text) {
  const record = readRecord(text);
  return (record.ok ? [...replay(record.value)].find((position) => !position.ok) : record)?.refusal.message;
}

describe('reading a record', () => {
  test.each([
    ['nothing', ' \n', 'The record is empty.'],
    ['half a file', CLOU.slice(0, 3000), 'cut off'],
    ['a slip in the JSON', '{\n"format": 1,,\n}', 'on line 2'],
    ['another kind of file', '[1, 2]', 'This is not a record'],
    ['deep nesting', '['.repeat(1e6), 'at most 16 MB'],
    [
      'deep nesting within the limit',
      changed(CLOU, { seats: 'X' }).replace('"X"', '['.repeat(1e5) + ']'.repeat(1e5)),
      'seats 2 to 8 players, not 1',
    ],
    ['a newer format', '{"format": 2}', 'needs a newer version'],
    ['too many moves', changed(CLOU, { moves: Array(100_001).fill(0) }), 'at most 100000 moves'],
    ['an unknown rule', changed(CLOU, { rules: { dawn: 3 } }), 'no rule called "dawn"'],
    ['a dawn under 1', changed(CTHLUEDO, { rules: { dawn: 0 } }), '"dawn" must be at least 1'],
    [
      'a rule of the wrong kind',
      changed(CTHLUEDO, { rules: { restless: 'yes' } }),
      '"restless" must be true or false, not "yes"',
    ],
    [
      'a shared piece',
      changed(CLOU, {
        seats: [
          { name: 'A', piece: 'Cook' },
          { name: 'B', piece: 'Cook' },
        ],
      }),
      'Player 2: another player is Cook',
    ],
    [
      'a move with a field missing',
      withMove({ by: 0, type: 'suggest', suspect: 'Cook' }),
      'move 1: The "suggest" move is malformed: "weapon" is missing',
    ],
    [
      'a move to a room and a square',
      withMove({ by: 0, type: 'move', room: 'Inn', square: 'A1' }),
      'unknown field, "square"',
    ],
    ["a seat making chance's move", withMove({ by: 0, type: 'dice', dice: [6, 6] }), '"by" must be "chance"'],
    ["the other game's move", withMove({ by: 0, type: 'pass' }), 'belongs to the other game'],
    ['a move by no seat', withMove({ by: 7, type: 'roll' }), 'no such seat'],
    [
      'a move after the end',
      changed(CTHLUEDO, { moves: [...JSON.parse(CTHLUEDO).moves, { by: 0, type: 'roll' }] }),
      'move 67: The game is over',
    ],
  ])('refuses %s', (_, text, message) => {
    expect(refusalOf(text)).toContain(message);
  });

  test.each(['clou', 'cthluedo'])(
    "in %s, names are only text, even a square's or one that JavaScript reserves",
    (game) => {
      const cards = {
        suspects: ['toString', '007', 'chance'],
        weapons: ['__proto__', 'constructor', '1', '0'],
        rooms: ['B2', 'centre', 'D1', 'null'],
      };
      const edition = orThrow(checkEdition({ format: 1, game, title: 'Odd', ...cards }));
      const positions = randomGame(setupFor(edition, 3), 1, 300);
      const text = JSON.stringify(
        recordOf(
          positions[0].setup,
          positions.map((position) => position.move),
        ),
      );
      expect([...replay(orThrow(readRecord(text)))].map(orThrow).at(-1).view(0)).toEqual(positions.at(-1).view(0));
    },
  );

  test('a record with any value replaced is replayed or refused, and never throws', () => {
    const paths = (value, path = []) =>
      typeof value === 'object' && value !== null
        ? [path, ...Object.keys(value).flatMap((key) => paths(value[key], [...path, key]))]
        : [path];
    const damage = [CLOU, CTHLUEDO].map((text) => {
      const value = fc.oneof(
        fc.jsonValue({ maxDepth: 2 }),
        fc.integer({ min: -1, max: 9 }),
        fc.constantFrom('Cook', 'Oar', 'Inn', 'C3', 'chance', 'pass', undefined),
      );
      return fc.tuple(fc.constant(text), fc.constantFrom(...paths(JSON.parse(text)).slice(1)), value);
    });
    fc.assert(
      fc.property(fc.oneof(...damage), ([text, path, value]) => {
        const record = JSON.parse(text);
        path.slice(0, -1).reduce((inner, key) => inner[key], record)[path.at(-1)] = value;
        expect(refusalOf(JSON.stringify(record)) ?? 'Replayed.').toMatch(/^(?!.*\[object).+[.?]$/s);
      }),
      fuzzRuns(300),
    );
  });
});
