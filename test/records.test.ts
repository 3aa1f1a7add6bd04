import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { foulplay, jsonLines, root, scratchFolder } from './support/cli.js';

const folder = 'test/cases/records';
const files = readdirSync(join(root, folder))
  .filter((name) => name.endsWith('.json'))
  .map((name) => `${folder}/${name}`);
const read = (file) => readFileSync(join(root, file), 'utf8');
const asSet = (options) => options.map((option) => JSON.stringify(option, Object.keys(option).sort())).sort();

function changedCopy(file, change) {
  const record = JSON.parse(read(file));
  change(record);
  const path = join(scratchFolder(), 'changed.json');
  writeFileSync(path, JSON.stringify(record));
  return path;
}

describe('foulplay replay', () => {
  test("gives the independent referee's options and result after every move", async () => {
    const { code, stdout, stderr } = await foulplay('replay', ...files, '--json');
    expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
    expect(files).toHaveLength(16);
    for (const file of files) {
      const comparable = ({ options, result }, index) => ({ file, move: index + 1, options: asSet(options), result });
      const lines = jsonLines(stdout).filter((line) => line.file === file);
      const expected = jsonLines(read(file.replace('.json', '.expected.jsonl')));
      expect(lines.map(comparable)).toEqual(expected.map(comparable));
    }
  });

  test('with --seat, a line holds what the server would send', async () => {
    const { stdout } = await foulplay('replay', `${folder}/clou-1.json`, '--seat', '1', '--json');
    const lines = jsonLines(stdout);
    expect(Object.keys(lines[0]).sort()).toEqual(['events', 'file', 'options', 'result', 'seen', 'view', 'waiting']);
    expect(lines[4]).toMatchObject({ seen: 5, waiting: [1], options: [{ by: 1, type: 'show', card: 'Net' }] });
    expect(lines[4].view.hand).toEqual(['Bosun', 'Loft', 'Net']);
  });

  test("a record's control codes never reach the terminal", async () => {
    const name = 'A\x1b[2J\x9b\rB';
    const file = changedCopy(`${folder}/clou-1.json`, (record) => {
      record.seats[0].name = name;
      record.moves.splice(3, 1, { by: 0, type: 'move', room: name });
    });
    const { stdout, stderr } = await foulplay('replay', file);
    expect(stdout).toContain('with A\ufffd[2J\ufffd\ufffdB as');
    expect(stdout + stderr).not.toMatch(/[^\P{Cc}\n]/u);
  });

  test.each([
    ['an illegal move', { by: 0, type: 'move', room: 'Quay' }, 'move 4: Quay is more than 2 steps away (rule M1).'],
    [
      'a move with a spare field',
      { by: 0, type: 'end', why: 1 },
      'move 4: The "end" move is malformed: it has an unknown field, "why".',
    ],
    [
      "chance's illegal move",
      { by: 'chance', type: 'dice', dice: [1, 2] },
      'move 4: Nobody has rolled the dice (rule M1).',
    ],
  ])('%s ends its file, and the next file is still replayed', async (_, move, message) => {
    const bad = changedCopy(`${folder}/clou-1.json`, (record) => record.moves.splice(3, 1, move));
    const { code, stdout, stderr } = await foulplay('replay', bad, `${folder}/clou-2.json`, '--json');
    expect({ code, stderr }).toEqual({ code: 1, stderr: `${bad}: ${message}\n` });
    expect(jsonLines(stdout)).toHaveLength(3 + 160);
  });

  test('tells a person the game, keeping a shown card from an onlooker', async () => {
    const told = async (...flags) => (await foulplay('replay', `${folder}/clou-1.json`, ...flags)).stdout;
    expect(await told()).toContain('6  Player 2 showed Player 1 a card: Net.');
    expect(await told('--seat', 'public')).toContain('6  Player 2 showed Player 1 a card.');
  });

  test('tells a missing file or seat from wrong usage', async () => {
    expect(await foulplay('replay', 'nowhere.json')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('no such file'),
    });
    expect(await foulplay('replay', files[0], '--seat', '6')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('seats 0 to 5'),
    });
    expect(await foulplay('replay', files[0], '--seat', 'Ann')).toMatchObject({ code: 2 });
    expect(await foulplay('replay')).toMatchObject({ code: 2 });
  });
});
