import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { expectAccessible, LAPTOP, PHONE } from '../support/browser.js';
import { drop, editorOn, list, paste, savedEdition } from '../support/editor.js';
import { button, sees } from '../support/game-night.js';
import { stage } from '../support/stage.js';

const openEditor = editorOn(await stage());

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

  await button(page, 'Menu').tap();
  await page.getByRole('menuitem', { name: 'Start from Clou' }).tap();
  await button(page, 'Undo').tap();
  expect(await list(page, 'Suspects').inputValue()).toBe('Ann1\nAnn2\nAnn39');
  await page.keyboard.press('Control+Shift+Z');
  await page.reload();
  await button(page, 'Menu').tap();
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

test('too many pasted rooms are offered to choose among, and a card can be renamed and given a face', async () => {
  const page = await openEditor(LAPTOP);
  await paste(list(page, 'Rooms'), ['Office', ...'ABCDEFGHIJKL'].join('\n'));
  await button(page, 'Tick the first 12').click();
  await button(page, 'Use these names').click();
  await list(page, 'Suspects').fill('Ann\nBo\nCy');
  await button(page, 'A home').click();
  await button(page, 'Change the suspect Bo').click();
  await list(page, 'Name').fill('Di');
  await page.locator('[data-part=face-composer]').getByRole('button').click();
  await button(page, 'Done').click();
  const { suspects, rooms } = await savedEdition(page);
  expect(suspects[1]).toMatchObject({ name: 'Di', face: { hair: expect.any(String) } });
  expect(rooms.map(({ name }) => name)).toEqual(['Office', ...'ABCDEFGHIJK']);
});

test('a browser with no room for another edition says so, and keeps the one that is open', async () => {
  const page = await openEditor(LAPTOP);
  await list(page, 'Suspects').fill('Ann');
  await page.evaluate(() => {
    for (let size = 2 ** 22; size >= 64; size /= 2) {
      try {
        localStorage.setItem(`filler ${size}`, 'x'.repeat(size));
      } catch {}
    }
  });
  await button(page, 'Menu').click();
  await page.getByRole('menuitem', { name: 'Start from Clou' }).click();
  await sees(page, 'no room for another edition');
  await page.reload();
  expect(await list(page, 'Suspects').inputValue()).toBe('Ann');
});
