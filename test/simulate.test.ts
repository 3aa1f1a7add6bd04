import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { orThrow } from '../src/core/refusal.js';
import { readRecord } from '../src/record/read-record.js';
import { replay } from '../src/record/record.js';
import { foulplay, scratchFolder } from './support/cli.js';

const STARS = ['--rule', 'restless=true', '--rule', 'newQuarry=true', '--rule', 'impatientGods=15'];

function moduleOf(source, name = 'bot.mjs') {
  const path = join(scratchFolder(), name);
  writeFileSync(path, source);
  return path;
}

test('the same seed gives the same games on any number of cores, and their records bear out the figures', async () => {
  const run = async (...flags) => {
    const folder = join(scratchFolder(), 'new', 'records');
    const common = ['cthluedo', '--bots', 'hard,medium,easy', '--games', '7', '--records', folder, '--json'];
    const { code, stdout, stderr } = await foulplay('simulate', ...common, ...STARS, ...flags);
    expect([code, stderr]).toEqual([0, expect.stringContaining('7 of 7 games')]);
    return { stdout, records: readdirSync(folder).map((file) => readFileSync(join(folder, file), 'utf8')) };
  };
  const [one, three, reseeded] = await Promise.all([
    run('--cores', '1'),
    run('--cores', '3'),
    run('--cores=1', '--seed=2'),
  ]);
  expect(three).toEqual(one);
  expect(reseeded.records).not.toEqual(one.records);
  const records = one.records.map((text) => orThrow(readRecord(text)));
  const winners = records.map((record) => record.seats[orThrow([...replay(record)].at(-1)).result.winner]?.bot);
  const count = (level) => winners.filter((winner) => winner === level).length;
  const wins = ['hard', 'medium', 'easy'].map(count);
  expect(JSON.parse(one.stdout)).toMatchObject({ file: 'cthluedo', games: 7, wins, noWinner: count(undefined) });
  expect(records.map(({ seats }) => seats.findIndex(({ bot }) => bot === 'hard'))).toEqual([0, 1, 2, 0, 1, 2, 0]);
  expect(records[0].rules).toEqual({ restless: true, newQuarry: true, impatientGods: 15 });
});

test('warns before it mixes its records with earlier ones', async () => {
  const folder = dirname(moduleOf('{}', 'game-7.json'));
  const { stderr } = await foulplay('simulate', 'clou', '--bots=easy,easy', '--games=1', '--records', folder);
  expect(stderr).toContain('already holds 1 record.');
  expect(readdirSync(folder).sort()).toEqual(['game-1.json', 'game-7.json']);
});

test('the example bot plays without a fault, and wins some games', async () => {
  const { stdout, stderr } = await foulplay(
    'simulate',
    'clou',
    '--bots=examples/clou-bot.mjs,easy',
    '--games=12',
    '--think=60',
  );
  expect(stderr).not.toContain('forfeits');
  expect(stdout).toMatch(/^1\. examples\/clou-bot\.mjs +[1-9]\d* +[\d.]+% +[\d.]+ to [\d.]+%$/m);
});

describe('a module', () => {
  test('forfeits each game in which it goes wrong, and is told why', async () => {
    const faults = [
      ['throw new Error("Lost my pencil")', 'threw Error: Lost my pencil (line 2)'],
      ['return { by: seat, type: "move", room: "Nowhere" }', 'which is illegal'],
      ['return { by: (seat + 1) % 8, type: "roll" }', 'Its own seat is'],
      ['return "roll"', 'gave an answer that is no move'],
      ['return null', 'gave no move when it had to move'],
      ['console.log("Goodbye"); process.exit(3)', 'stopped running, with exit code 3'],
    ];
    const paths = faults.map(([body]) => moduleOf(`export default ({ seat }) => ({ choose() {\n${body} } });`));
    const bots = [...paths, 'easy', 'easy'].join();
    const flags = ['--games=1', '--think=60', '--json'];
    const { code, stdout, stderr } = await foulplay('simulate', 'clou', '--bots', bots, ...flags);
    const { wins, noWinner, forfeits } = JSON.parse(stdout);
    expect([code, noWinner, wins.slice(0, 6), forfeits]).toEqual([0, 0, [0, 0, 0, 0, 0, 0], [1, 1, 1, 1, 1, 1, 0, 0]]);
    faults.forEach(([, reason], entry) => {
      expect(stderr.split('\n').find((line) => line.startsWith(`${paths[entry]} forfeits game 1 at`))).toContain(
        reason,
      );
    });
  });

  test('is stopped in an endless loop, and starts afresh in the next game', async () => {
    const bots = `${moduleOf('export default () => ({ choose() { for (;;); } });')},easy`;
    const flags = ['--games=2', '--cores=1', '--think=0.1', '--json'];
    const { stdout, stderr } = await foulplay('simulate', 'clou', '--bots', bots, ...flags);
    expect(JSON.parse(stdout)).toMatchObject({ wins: [0, 2], forfeits: [2, 0] });
    expect(stderr).toMatch(/forfeits game 2 at move \d+: it stalled: it gave no answer in 0.1 s\./);
  });
});

test.concurrent.each([
  [1, 'neither a level (gentle, easy, medium, hard, expert) nor a file', ['clou', '--bots=haard,easy']],
  [1, 'is no bot: its default export must be a function', ['clou', '--bots=scripts/chromium.mjs,easy']],
  [1, 'seats 3 to 8 players, but --bots names 2', ['cthluedo', '--bots=easy,easy']],
  [1, 'Did you mean "cthluedo"?', ['cthuledo', '--bots=easy,easy,easy']],
  [1, 'This is a record, not an edition.', ['test/fixtures/format-1/clou-finished.json', '--bots=easy,easy']],
  [1, 'These are notes, not an edition.', ['test/fixtures/format-1/notes.yaml', '--bots=easy,easy']],
  [1, 'restless', ['clou', '--bots=easy,easy', '--rule=restless=true']],
  [1, 'The report cannot be written', ['clou', '--bots=easy,easy', '--report=no/such/folder.html']],
  [2, 'It must be a whole number', ['clou', '--bots=easy,easy', '--games=0']],
  [2, 'It must be NAME=VALUE', ['clou', '--bots=easy,easy', '--rule=dawn']],
])('exits with %i, saying "%s"', async (code, words, args) => {
  expect(await foulplay('simulate', ...args)).toEqual({ code, stdout: '', stderr: expect.stringContaining(words) });
});
