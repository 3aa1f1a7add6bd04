import { describe, expect, it } from 'vitest';
import { LEVELS } from '../../src/bots/bot.js';
import { range } from '../../src/core/lists.js';
import { seededRandom } from '../../src/core/random.js';
import { DETECTIVES } from '../../src/games/clou/bots/index.js';
import { playSpeedClue } from '../../src/games/clou/speed-clue/client.js';
import { Contestant } from '../../src/games/clou/speed-clue/contestant.js';
import { foulplay } from '../support/cli.js';
import { listen, refereeGame } from '../support/speed-clue.js';

async function seatBots(count) {
  const { port, admit } = await listen();
  const [lines, endings] = [[], []];
  for (const bot of range(count)) {
    endings.push(
      playSpeedClue(
        `bot${bot}`,
        port,
        new Contestant(DETECTIVES[LEVELS.at(-1 - (bot % LEVELS.length))], seededRandom(bot)),
      ),
    );
    lines.push(await admit());
  }
  return { lines, endings };
}

describe('Speed Clue over TCP', () => {
  it('plays many games on one connection, at every level and table size, and is never disqualified', async () => {
    const { lines, endings } = await seatBots(6);
    for (const game of range(12)) {
      const table = [...lines.slice(game % 6), ...lines].slice(0, 3 + (game % 4));
      expect(await refereeGame(table, seededRandom(game))).toBeLessThan(table.length);
    }
    expect(await Promise.all(lines.map((line) => line.ask('done')))).toEqual(Array(6).fill('dead'));
    expect(await Promise.all(endings)).toEqual(Array(6).fill({ ok: true, value: null }));
  });

  it('plays the same game when every request arrives a letter at a time', async () => {
    const winners = [];
    for (const cut of [(request) => [request], (request) => [...request], (request) => [`${request}\r\n`]]) {
      const { lines } = await seatBots(4);
      winners.push(await refereeGame(lines, seededRandom(7), cut));
    }
    expect(winners).toEqual(Array(3).fill(winners[0]));
  });

  it('answers requests that arrive joined together', async () => {
    const { lines, endings } = await seatBots(1);
    let replies = await lines[0].ask('reset 6 1 Gr Ca Basuggestion 0 Gr Kn St 1 Grsuggestion 2 Mu Kn St 3done');
    while (!replies.endsWith('dead')) replies += await lines[0].ask();
    expect(replies).toBe('okokokdead');
    expect((await endings[0]).ok).toBe(true);
  });

  it('suggests out of turn, as when the referee has dropped a player', async () => {
    const { lines } = await seatBots(1);
    await lines[0].ask('reset 6 1 Gr Ca Ba');
    expect(await lines[0].ask('suggest')).toMatch(/^suggest \w\w \w\w \w\w$/);
  });
});

describe('foulplay speed-clue', () => {
  it('meets other bots, and exits once the referee is done', async () => {
    const { lines } = await seatBots(2);
    const { port, admit } = await listen();
    const run = foulplay('speed-clue', 'ours', String(port));
    const line = await admit();
    await refereeGame([line, ...lines], seededRandom(1));
    expect([line.id, await line.ask('done')]).toEqual(['ours', 'dead']);
    expect(await run).toEqual({ code: 0, stdout: '', stderr: '' });
  });

  it.each([
    ['hello', 'which is not a Speed Clue request'],
    ['reset 6 1 Gr', 'hung up without saying "done"'],
  ])('says what went wrong when a referee sends %j and leaves', async (text, message) => {
    const { port, admit } = await listen();
    const run = foulplay('speed-clue', '--level', 'easy', 'ours', String(port));
    (await admit()).socket.end(text);
    expect(await run).toMatchObject({ code: 1, stderr: expect.stringContaining(message) });
  });

  it('refuses a port that cannot be one', async () => {
    expect(await foulplay('speed-clue', 'ours', '70000')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('1 to 65535'),
    });
  });
});
