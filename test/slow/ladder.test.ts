import { randomUUID } from 'node:crypto';
import { expect, onTestFinished, test } from 'vitest';
import { orThrow } from '../../src/core/refusal.js';
import { counsel } from '../../src/host/bots/counsel.js';
import { expectAccessible, openPage, PHONE } from '../support/browser.js';
import { Client } from '../support/clients.js';
import { button, deviceAt, eventually, sees } from '../support/game-night.js';
import { stage } from '../support/stage.js';

const { server, browser } = await stage();

async function tableWith(bots: number, settings: object) {
  const ann = new Client(server.url);
  onTestFinished(() => ann.close());
  const players = [{ name: 'Ann' }, ...Array(bots).fill({ bot: 'gentle' })];
  const made = orThrow(await ann.ask({ type: 'create', edition: 'clou', players, settings, start: true }));
  const { token } = made.tickets[0];
  await ann.open(made.table, [token]);
  return { ann, link: `${server.url}/t/${made.table}#seat=${token}` };
}

/** Plays Ann's next move, as the expert would unless `instead` has one. False once the game is over. */
async function playOne(ann: Client, instead = (_options) => undefined) {
  await ann.until(() => ann.game.result || ann.game.options.length > 0);
  const { edition, info } = ann.mirror;
  const { result, seen, options } = ann.game;
  if (result) return false;
  const seats = info.players.map(({ name, piece }) => ({ name, piece }));
  const move = instead(options) ?? (await counsel({ edition, rules: info.settings.rules, seats }, ann.game));
  orThrow(await ann.ask({ type: 'move', key: randomUUID(), seen, move }));
  await ann.until(() => ann.game.seen > seen);
  return true;
}

async function wonGame() {
  const { ann, link } = await tableWith(1, { pace: 0, rules: { noBoard: true } });
  while (await playOne(ann));
  return ann.game.result.winner === 0 ? link : wonGame();
}

test('a first table is gentle, and two wins running bring the offer of easy bots', async () => {
  const page = await openPage(browser, PHONE);
  await page.goto(`${server.url}/play/clou`);
  expect(await page.getByRole('radio', { name: 'Gentle' }).isChecked()).toBe(true);
  await page.getByRole('radio', { name: 'Gentle' }).scrollIntoViewIfNeeded();
  await page.goto(await wonGame());
  await eventually(() => page.evaluate(() => localStorage.getItem('foulplay.games.v1'))).toContain('"over"');
  expect(await button(page, 'Try easy bots').count()).toBe(0);
  await page.goto(await wonGame());
  await sees(page, 'That is two wins running.');
  await expectAccessible(page);
  await button(page, 'Try easy bots').tap();
  await button(page, 'Hint').waitFor();
  await page.goto(`${server.url}/play/clou`);
  expect(await page.getByRole('radio', { name: 'Easy' }).isChecked()).toBe(true);
});

test('the expert gives the hint, and a bot makes a remark, which can be turned off', async () => {
  const { ann, link } = await tableWith(3, { pace: 0, help: 'odds', first: 0 });
  const page = await deviceAt(browser, [link], PHONE);
  const suggests = () => ann.game.options.some(({ type }) => type === 'suggest');
  while (!suggests()) await playOne(ann).then(() => ann.until(() => ann.game.options.length > 0));
  await button(page, 'Hint').tap();
  await sees(page, /this gains you most and them least/);
  await button(page, 'Close the hint').tap();

  // Ann only dawdles, and summons a bot whenever she can, so there is soon something to remark on.
  const { edition, info } = ann.mirror;
  const names = () => ({ suspect: info.players[1 + (ann.game.seen % 3)].piece, weapon: edition.weapons[0].name });
  const dawdle = (options) => {
    const move = options.find(({ type }) => type === 'suggest') ?? options.find(({ type }) => type !== 'accuse');
    return move.type === 'suggest' ? { ...move, ...names() } : (options.find((each) => 'room' in each) ?? move);
  };
  const remark = page.locator('[data-part=remark]');
  while ((await remark.textContent()) === '' && (await playOne(ann, dawdle))) await page.waitForTimeout(150);
  expect(await remark.textContent()).toMatch(/(Axel|Bolt|Chip).? says: /);
  await button(page, 'Menu').tap();
  await page.getByLabel('Bots make remarks').uncheck();
  expect(await remark.textContent()).toBe('');
});
