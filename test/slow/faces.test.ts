import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { orThrow } from '../../src/core/refusal.js';
import { readEdition } from '../../src/edition/read.js';
import { expectAccessible, openPage, PHONE } from '../support/browser.js';
import { button, deviceAt, eventually, sees } from '../support/game-night.js';
import { stage } from '../support/stage.js';
import { dealTable } from '../support/table.js';

const { server, browser } = await stage();

test('a face is composed on a phone, and is still there after a reload and in the file', async () => {
  const page = await openPage(browser, PHONE);
  await page.goto(`${server.url}/editor`);
  const lists = { Suspects: 'Priya\nTom\nWen', Weapons: 'Mug\nPen\nTray', Rooms: 'Hall\nRoof\nYard\nShed' };
  for (const [name, names] of Object.entries(lists)) await page.getByRole('textbox', { name, exact: true }).fill(names);
  await page
    .getByRole('list', { name: /suspect/i })
    .getByRole('button', { name: /Priya/ })
    .click();
  await button(page, 'Compose a face').click();
  await page.getByRole('radio', { name: 'Bob', exact: true }).check();
  await page.keyboard.press('ArrowRight');
  await page.getByRole('combobox', { name: 'Part of the face' }).selectOption('hat');
  await page.getByRole('radio', { name: 'Beret' }).check();
  await expectAccessible(page);
  await button(page, 'Done').click();

  await page.reload();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download').click()]);
  const { suspects } = orThrow(readEdition(readFileSync(await download.path(), 'utf8')));
  expect(suspects.map(({ face }) => face)).toMatchObject([{ hair: 'waves', hat: 'beret' }, undefined, undefined]);
});

test('the rules page tells who is who, within the width of a phone', async () => {
  const page = await openPage(browser, PHONE);
  await page.goto(`${server.url}/rules/cthluedo`);
  await sees(page, 'Something upstairs has tired of beef.');
  expect(await page.getByRole('region', { name: 'Who is who' }).getByRole('listitem').count()).toBe(8);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
});

test('a tap on a player tells their story first, and the menu has the whole cast', async () => {
  const table = await dealTable(server.url, 'clou', { people: 3 });
  const page = await deviceAt(browser, [table.linkFor(0)], PHONE);
  const stories = page.getByRole('dialog', { name: 'Who is who' }).getByRole('listitem');
  await page.getByRole('list', { name: 'Players' }).getByRole('listitem').nth(2).click();
  await eventually(() => stories.first().textContent()).toMatch(/^Dolly Zoom.+Motive: She/);
  await expectAccessible(page);
  await button(page, 'Close').click();
  await button(page, 'Menu').click();
  await button(page, 'Who is who').click();
  await eventually(() => stories.filter({ hasText: 'Motive:' }).count()).toBe(14);
});
