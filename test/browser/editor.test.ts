import { readFileSync } from 'node:fs';
import type { Locator, Page } from 'playwright-core';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { boardRows } from '../../src/board/board.js';
import { orThrow } from '../../src/core/refusal.js';
import { readEdition } from '../../src/edition/read.js';
import { readRecord } from '../../src/record/read-record.js';
import { expectAccessible, LAN_HOST, LAPTOP, openPage, PHONE, ZOOMED } from '../support/browser.js';
import { button, eventually, handOf, sees } from '../support/game-night.js';
import { stage } from '../support/stage.js';
import { byKeyboard, byMouse, playToEnd } from '../support/table.js';
import { rowsXml, workbook } from '../support/workbook.js';

const { server, browser } = await stage();

const MARKUP = '<img src=x onerror=alert(1)>';

const list = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true });

async function openEditor(options: Parameters<typeof openPage>[1]) {
  const page = await openPage(browser, options);
  await page.goto(`http://${LAN_HOST}:${server.port}/editor`);
  return page;
}

function paste(field: Locator, text: string) {
  return field.evaluate((element, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', pasted);
    element.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  }, text);
}

async function drop(page: Page, name: string, contents: Uint8Array, target = page.locator('main')) {
  const dataTransfer = await page.evaluateHandle(
    ([file, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(bytes)], file));
      return transfer;
    },
    [name, [...contents]] as const,
  );
  await target.dispatchEvent('drop', { dataTransfer });
}

async function downloaded(control: Locator, press = byMouse) {
  const [download] = await Promise.all([control.page().waitForEvent('download'), press(control)]);
  return readFileSync(await download.path());
}

async function savedEdition(page: Page) {
  return orThrow(readEdition(String(await downloaded(button(page, 'Download')))));
}

test('a pasted list of names becomes a kit and a finished game', async () => {
  const page = await openEditor(LAPTOP);
  await list(page, 'Title').fill('Murder at Accounts');
  await paste(list(page, 'Suspects'), `1. Priya <priya@example.com>\r\n2. Zoë\r\n\r\n3. 007\r\n4. ${MARKUP}`);
  await button(page, 'An office').click();
  await sees(page, '4 suspects, 6 weapons and 6 rooms, for 2 to 4 players');
  await button(page, `Change the suspect ${MARKUP}`).waitFor();
  expect(await page.locator('img[src=x]').count()).toBe(0);
  await expectAccessible(page);
  const edition = await savedEdition(page);
  expect(edition.suspects.map(({ name }) => name)).toEqual(['Priya', 'Zoë', '007', MARKUP]);

  await button(page, 'Print').click();
  const kit = (await downloaded(button(page, 'Download the PDF'))).toString('latin1');
  expect(kit).toMatch(/^%PDF-.*%%EOF\s*$/s);
  expect(kit).toContain('Murder at Accounts');
  await page.keyboard.press('Escape');

  await button(page, 'Play').click();
  await page.getByRole('group', { name: 'Bots against you' }).getByRole('radio', { name: '1' }).check();
  await page.getByText('House rules, help and speed').click();
  await page.getByRole('radio', { name: 'Quick' }).check();
  await button(page, 'Start').click();
  await handOf(page).waitFor();
  await playToEnd(page, byMouse, 0);
  const record = await downloaded(page.getByRole('link', { name: 'Download the record' }));
  expect(orThrow(readRecord(String(record))).edition).toEqual(edition);
});

test('on a phone, a spreadsheet and a photo survive a reload, and come back from their file', async () => {
  const page = await openEditor(PHONE);
  const rows = ['Cultists Weapons Locations', 'Ann Axe Attic', 'Bo Bell Barn', 'Cy Candle Crypt', 'Di Dagger Dock'];
  await drop(page, 'cast.xlsx', workbook(rowsXml(rows.map((row) => row.split(' ')))));
  await button(page, 'Change the cultist Ann').tap();
  await page.getByRole('searchbox').fill('guit');
  await page.getByRole('radio', { name: 'guitar', exact: true }).tap();
  await expectAccessible(page);

  const jpeg = await page.screenshot({ type: 'jpeg' });
  const comment = Buffer.from('\xff\xfe\x00\x0eSecret Lane!', 'latin1');
  const buffer = Buffer.concat([jpeg.subarray(0, 2), comment, jpeg.subarray(2)]);
  await page.getByLabel('Add a photo').setInputFiles({ name: 'ann.txt', mimeType: 'text/plain', buffer: comment });
  await sees(page, 'cannot read that file as a photo');
  await page.getByLabel('Add a photo').setInputFiles({ name: 'ann.jpg', mimeType: 'image/jpeg', buffer });
  await page.getByRole('slider', { name: 'Zoom' }).fill('2');
  await expectAccessible(page);
  await button(page, 'Use this photo').tap();
  await button(page, 'Done').tap();

  await page.reload();
  const file = await downloaded(button(page, 'Download'));
  const { game, suspects } = orThrow(readEdition(String(file)));
  expect([game, suspects[0].icon]).toEqual(['cthluedo', 'guitar']);
  const photo = atob(suspects[0].picture?.replace('data:image/jpeg;base64,', '') ?? '');
  expect(photo).toContain('\xff\xc0\x00\x11\x08\x01\x68\x01\x68');
  expect(photo).not.toContain('Secret Lane');

  await button(page, 'Start again').tap();
  await page.getByRole('menuitem', { name: 'Start again from nothing' }).tap();
  await sees(page, '3 things to do');
  await page.getByLabel('Open').setInputFiles({ name: 'saved.yaml', mimeType: 'text/yaml', buffer: file });
  await sees(page, 'Opened saved.yaml');
  await drop(page, 'holiday.jpg', jpeg.subarray(0, 99));
  await sees(page, 'holiday.jpg was not opened');
  expect(await downloaded(button(page, 'Download'))).toEqual(file);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
});

test('a staff list is reviewed, photos find their cards, and nothing is lost on the way', async () => {
  const page = await openEditor(PHONE);
  const rows = Array.from({ length: 40 }, (_, row) => [1000 + row, `Ann${row}`, 'Rao', `Team ${row % 5}`].join('\t'));
  await paste(list(page, 'Suspects'), ['Employee ID\tFirst name\tLast name\tDepartment', ...rows].join('\n'));
  expect(await page.getByLabel('Employee ID').inputValue()).toBe('');
  expect(await button(page, 'Use these names').isDisabled()).toBe(true);
  for (const row of [1, 2, 39]) await page.getByRole('checkbox', { name: `Ann${row} Rao` }).check();
  await page.getByLabel('Last name').selectOption('');
  await expectAccessible(page);
  await button(page, 'Use these names').tap();
  expect(await list(page, 'Suspects').inputValue()).toBe('Ann1\nAnn2\nAnn39');
  expect(await list(page, 'Rooms').inputValue()).toBe('Team 0\nTeam 1\nTeam 2\nTeam 3\nTeam 4');
  await button(page, 'An office').tap();

  const accepts = ['Add photos', 'Open'].map((name) => page.getByLabel(name, { exact: true }).getAttribute('accept'));
  expect(await Promise.all(accepts)).toEqual(['image/*', null]);
  const photo = (background: string) => sharp({ create: { width: 30, height: 40, channels: 3, background } });
  await page.getByLabel('Add photos').setInputFiles([
    { name: 'ann1.webp', mimeType: 'image/webp', buffer: await photo('red').webp().toBuffer() },
    { name: 'IMG_1.gif', mimeType: 'image/gif', buffer: await photo('blue').gif().toBuffer() },
    { name: 'ann2.jpg', mimeType: 'image/jpeg', buffer: Buffer.from('\0\0\0\x18ftypheic\0\0\0\0') },
  ]);
  await sees(page, 'ann2.jpg was not opened. It is a HEIC photo');
  await page.getByRole('combobox', { name: 'IMG 1' }).selectOption('Ann2');
  expect(await page.getByText('HEIC').count()).toBe(0);
  await drop(page, 'x.png', await photo('green').png().toBuffer(), button(page, 'Change the suspect Ann39'));
  await sees(page, 'The photo is on its card.');
  await button(page, 'Change the suspect Ann1').tap();
  await page.getByRole('radio', { name: 'owl', exact: true }).tap();
  await button(page, 'Done').tap();
  const edition = await savedEdition(page);
  expect(new Set(edition.suspects.flatMap(({ picture }) => picture ?? [])).size).toBe(3);

  await button(page, 'Start again').tap();
  await page.getByRole('menuitem', { name: 'Start from Clou' }).tap();
  await button(page, 'Undo').tap();
  expect(await list(page, 'Suspects').inputValue()).toBe('Ann1\nAnn2\nAnn39');
  await page.keyboard.press('Control+Shift+Z');
  await page.reload();
  await button(page, 'Start again').tap();
  await page.getByRole('menuitem', { name: /^My editions/ }).tap();
  await expectAccessible(page);
  await page.getByRole('button', { name: /3 photos/ }).tap();
  expect(await savedEdition(page)).toEqual(edition);
});

test('a guessed code page is shown first, and a repeated name is an error until it is mended', async () => {
  const page = await openEditor(LAPTOP);
  await drop(page, 'cast.csv', readFileSync('test/fixtures/sheets/cp1250.csv'));
  await page.getByRole('checkbox', { name: 'Księgowa Żaneta' }).waitFor();
  await page.getByLabel('Letters').selectOption('windows-1252');
  await page.getByRole('checkbox', { name: 'Ksiêgowa ¯aneta' }).waitFor();
  await page.keyboard.press('Escape');
  await drop(page, 'cast.xlsx', readFileSync('test/fixtures/sheets/error-cell.xlsx'));
  await sees(page, 'cell A3: This holds the error');
  await page.keyboard.press('Escape');
  await drop(page, 'cast.csv', Buffer.from('Suspects,Weapons,Rooms\nAnn,Axe,Attic\nann'));
  await page
    .getByRole('alert')
    .getByText(/Opened cast.csv.*repeats/s)
    .waitFor();
  await list(page, 'Suspects').fill('Ann\nBo');
  expect(await page.getByRole('alert').count()).toBe(0);
});

test('the board is painted by keyboard or pointer, and each fault leads to where it is mended', async () => {
  const page = await openEditor(ZOOMED);
  await drop(page, 'accounts.yaml', readFileSync('examples/accounts.yaml'));
  await button(page, 'Dismiss').click();
  await button(page, 'Paint').press('Enter');
  const board = page.getByRole('application', { name: 'Board' });
  const keys = async (presses: string) => {
    for (const key of presses.split(' ')) await page.keyboard.press(key);
  };
  await keys('Tab ArrowDown Tab Space');
  await sees(page, 'A1: Lobby. A door goes on a square beside its room.');
  await keys('Shift+Tab ArrowDown Tab Shift+ArrowDown Shift+ArrowDown Shift+End Space');
  await sees(page, 'M3: Wall');
  await list(page, 'Weapons').fill('Stapler\nwen\nLanyard');
  await expectAccessible(page);

  await byKeyboard(button(page, 'Play'));
  const faults = page.getByRole('dialog', { name: '1 thing to do first' });
  await expectAccessible(page);
  await byKeyboard(faults.getByRole('button', { name: /Line 2: "wen" repeats the suspect "Wen"/ }));
  await eventually(() => page.evaluate(() => document.activeElement?.getAttribute('name'))).toBe('weapons');
  await page.keyboard.type('Mug');
  expect(await list(page, 'Weapons').inputValue()).toBe('Stapler\nMug\nLanyard');

  await page.getByRole('radio', { name: 'Corridor' }).check();
  await board.evaluate((element) => element.scrollIntoView());
  const { x = 0, y = 0, width = 0 } = (await board.boundingBox()) ?? {};
  const pointAt = (column: number, row: number) =>
    page.mouse.move(x + ((column + 0.5) * width) / 14, y + ((row + 0.5) * width) / 14);
  await pointAt(1, 4);
  await page.mouse.down();
  await pointAt(5, 3);
  await page.mouse.up();
  await sees(page, '"Lobby" is not on the board');
  await button(page, 'Undo').click();
  const edition = await savedEdition(page);
  expect(boardRows(edition.board).slice(2, 4)).toEqual(['#############', 'AAAAA..bBBBBB']);

  await button(page, 'New board').click();
  expect((await savedEdition(page)).board).not.toBe(edition.board);
  await paste(list(page, 'Suspects'), Array.from({ length: 24 }, (_, guest) => `Guest ${guest}`).join(', '));
  await sees(page, 'With 36 cards to rule out, expect a long game.');
});
