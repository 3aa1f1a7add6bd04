import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { boardRows } from '../../src/board/board.js';
import { orThrow } from '../../src/core/refusal.js';
import { readEdition } from '../../src/edition/read.js';
import { readRecord } from '../../src/record/read-record.js';
import { expectAccessible, LAPTOP, PHONE, ZOOMED } from '../support/browser.js';
import { downloaded, drop, editorOn, list, paste, savedEdition } from '../support/editor.js';
import { afterGame, button, eventually, handOf, sees } from '../support/game-night.js';
import { stage } from '../support/stage.js';
import { byKeyboard, byMouse, playToEnd } from '../support/table.js';
import { rowsXml, workbook } from '../support/workbook.js';

const MARKUP = '<img src=x onerror=alert(1)>';

const openEditor = editorOn(await stage());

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
  await page.getByRole('group', { name: 'Bot speed' }).getByRole('radio', { name: 'Quick' }).check();
  await button(page, 'Start').click();
  await handOf(page).waitFor();
  await playToEnd(page, byMouse, 0);
  const record = await downloaded(await afterGame(page, 'Download the record'));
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

  await button(page, 'Menu').tap();
  await page.getByRole('menuitem', { name: 'Start again from nothing' }).tap();
  await sees(page, '3 things to do');
  await page.getByLabel('Open').setInputFiles({ name: 'saved.yaml', mimeType: 'text/yaml', buffer: file });
  await sees(page, 'Opened saved.yaml');
  await drop(page, 'holiday.jpg', jpeg.subarray(0, 99));
  await sees(page, 'holiday.jpg was not opened');
  expect(await downloaded(button(page, 'Download'))).toEqual(file);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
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
