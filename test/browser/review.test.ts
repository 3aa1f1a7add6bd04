import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { expectAccessible, LAPTOP, openPage, PHONE, ZOOMED } from '../support/browser.js';
import { root } from '../support/cli.js';
import { button, sees } from '../support/game-night.js';
import { stage } from '../support/stage.js';
import { byKeyboard, dealTable } from '../support/table.js';

const { server, browser } = await stage();

const casePath = (name) => join(root, 'test/cases/records', `${name}.json`);
const section = (page, name) => page.getByRole('region', { name, exact: true });
const slider = (page) => page.getByRole('slider', { name: 'Move' });

async function openReview(device, search = '') {
  const page = await openPage(browser, device);
  await page.goto(`${server.url}/review${search}`);
  await sees(page, 'Choose a record');
  return page;
}

async function drop(page, name, text) {
  const dataTransfer = await page.evaluateHandle(
    ([name, text]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], name));
      return transfer;
    },
    [name, text],
  );
  await page.locator('main').dispatchEvent('drop', { dataTransfer });
}

test('a game of Clou is stepped through by keyboard, seeing everything or what one seat knew', async () => {
  const page = await openReview(LAPTOP, '?seat=1');
  await expectAccessible(page);
  await page.getByLabel('Choose a record').setInputFiles(casePath('clou-1'));
  await slider(page).waitFor();
  for (let step = 0; step < 4; step++) await page.keyboard.press('ArrowRight');
  const caption = section(page, 'Replay').getByRole('status').first();
  expect([await slider(page).inputValue(), await caption.innerText()]).toEqual([
    '6',
    'Player 2 showed Player 1 a card: Net.',
  ]);
  await sees(page, 'The solution');
  const you = () => page.getByLabel('You are').locator('option:checked').textContent();
  expect(await you()).toBe('Player 2');

  await page.getByLabel('Seeing').selectOption('Only what Player 3 knew');
  expect(await caption.innerText()).toBe('Player 2 showed Player 1 a card.');
  expect(await slider(page).getAttribute('aria-valuetext')).toMatch(/^Turn 1, move 6 /);
  expect(await you()).toBe('Player 3');
  await page.getByRole('button', { name: /^Net, Player 1:/ }).press('m');
  await page.getByLabel('Seeing').selectOption('Only what Player 1 knew');
  expect(await page.getByRole('button', { name: /your mark/ }).count()).toBe(0);
  await page.getByLabel('Seeing').selectOption('Only what Player 3 knew');
  await button(page, /^Net, Player 1:.*your mark/).waitFor();
  await page.getByRole('tablist', { name: 'At this move' }).getByRole('tab', { name: 'Cards' }).click();
  const cards = section(page, 'Your cards').getByRole('img');
  expect(await cards.evaluateAll((faces) => faces.map((face) => face.ariaLabel))).toEqual([
    'Purser',
    'Chain',
    'Chapel',
  ]);

  await section(page, 'The race for the solution').getByRole('img', { name: /chart/ }).waitFor();
  await section(page, 'When each could have known').getByText('Player 6').first().waitFor();
  const mine = section(page, 'Your suggestions');
  await mine.getByLabel('You are').selectOption('Player 1');
  await mine.getByText('Player 2 has Net.').waitFor();
  await mine.getByRole('status').waitFor({ state: 'detached' });
  await slider(page).press('End');
  await byKeyboard(button(mine, /^Turn 1\b/));
  expect(await slider(page).inputValue()).toBe('6');
  expect(await mine.getByRole('definition').first().innerText()).toMatch(/^\d+%$/);
  await expectAccessible(page);
  await button(page, 'Try again from here').click();
  await page.locator('main[data-seen]').waitFor();
});

test('a dropped game of Cthluedo tells its hunts, and a faulty file leaves it open', async () => {
  const page = await openReview(PHONE);
  const text = readFileSync(casePath('cthluedo-6'), 'utf8');
  await drop(page, 'game.json', text);
  expect(await section(page, 'Who hunted whom').innerText()).toMatch(/Hunted\s+Purser\s+with\s+Chain\s+in\s+Quay/);
  expect(await section(page, 'The Weapons’ journeys').innerText()).toMatch(/Net\s+Store[^A-Z]+Player 3/);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  await expectAccessible(page);
  await drop(page, 'half.json', text.slice(0, 2000));
  await sees(page, 'half.json: The record is cut off');
  expect(await slider(page).getAttribute('max')).toBe('66');
});

test("a table's review is closed until its game ends, and then has a link and a record", async () => {
  const table = await dealTable(server.url, 'cthluedo', { people: 3, rules: { dawn: 1 } });
  const address = table.address.replace('/t/', '/review/');
  const page = await openPage(browser, ZOOMED);
  await page.goto(address);
  await sees(page, 'still being played');
  await table.playUntil(({ result }) => result !== null);
  await page.reload();
  expect(await page.getByLabel('Link to this review').inputValue()).toBe(address);
  await expectAccessible(page);
  const [saved] = await Promise.all([page.waitForEvent('download'), button(page, 'Download the record').click()]);
  expect(JSON.parse(readFileSync(await saved.path(), 'utf8'))).toMatchObject({ format: 1, rules: { dawn: 1 } });
});
