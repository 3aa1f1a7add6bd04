import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { orThrow } from '../../src/core/refusal.js';
import { readRecord } from '../../src/record/read-record.js';
import { expectAccessible, openPage, PHONE, ZOOMED } from '../support/browser.js';
import { afterGame, button, eventually, sees } from '../support/game-night.js';
import { stage } from '../support/stage.js';

const { server, browser } = await stage();

test('two presses begin a game, the home page brings me back to it, and a bot finishes it for me', async () => {
  const page = await openPage(browser, PHONE);
  // On a phone the hand gives way to news, but a player always has its tab.
  const myCards = page.getByRole('tab', { name: 'Cards' });
  await page.goto(server.url);
  await page.getByRole('link', { name: 'Play Cthluedo' }).click();
  expect(await page.getByRole('radio', { name: /^The wild hunt/ }).isChecked()).toBe(true);
  await page.getByText('House rules, help and speed').click();
  await expectAccessible(page);
  await button(page, 'Start').click();
  await myCards.waitFor();
  const first = page.url();

  await page.goto(server.url);
  const resume = page.getByRole('region', { name: 'Your unfinished games' }).getByRole('link', { name: /Cthluedo/ });
  await resume.waitFor();
  await expectAccessible(page);
  await button(page, /^Dismiss Cthluedo/).click();
  await button(page, 'Undo dismissing Cthluedo').click();
  await page.reload();
  await button(page, /^Dismiss Cthluedo/).click();
  await resume.waitFor({ state: 'detached' });
  expect(await page.evaluate(() => localStorage.getItem('foulplay.tables.v1'))).toContain('"dismissed":true');
  await page.goto(first);
  await myCards.waitFor();
  await page.goto(server.url);
  await resume.click();
  await button(page, 'Menu').click();
  await button(page, 'Onlookers and big screen').click();
  await expectAccessible(page);
  await button(page.getByRole('dialog', { name: 'Let others watch' }), 'Close').click();
  await page.getByRole('radio', { name: 'Quick' }).click();
  await page.getByRole('radio', { name: 'Quick', checked: true }).waitFor();
  await button(page.getByRole('dialog'), 'Let a bot finish for me').click();
  await button(page, 'Let it finish').click();

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    afterGame(page, 'Download the record').then((item) => item.click()),
  ]);
  expect(orThrow(readRecord(readFileSync(await download.path(), 'utf8')))).toMatchObject({
    rules: { scrying: true, chanting: 7, revenants: true, spoils: true, newQuarry: true },
    seats: [{ name: 'Robin' }, { bot: 'gentle' }, { bot: 'gentle' }, { bot: 'gentle' }],
  });
  const heard = await page.getByRole('log', { name: 'Announcements' }).locator('p').allTextContents();
  expect(heard[0]).toBe('The moves that the bots skipped through are in the log.');
  expect(heard.length).toBeLessThan(12);
  await expectAccessible(page);
  await button(page, 'Play again').click();
  await page.waitForURL((url) => url.href !== first);
  await myCards.waitFor();
});

test('wrong turnings are explained', async () => {
  const page = await openPage(browser, ZOOMED);
  await page.goto(server.url);
  await page.getByLabel('Table code').fill('abc');
  await button(page, 'Join').click();
  await sees(page, 'A code has 6 letters and digits.');
  await page.getByLabel('Table code').fill('bcd-fgh');
  await button(page, 'Join').click();
  await page.waitForURL('**/j/BCDFGH');
  await sees(page, /No table/);
  await expectAccessible(page);

  for (const [path, heading] of [
    ['/t/nosuchtable', 'This table is not here'],
    ['/play/chess', 'Nothing to see here'],
    ['/credits', 'Credits'],
    ['/tv', 'Be the big screen'],
    ['/play/custom', 'Play your own edition'],
  ]) {
    await page.goto(server.url + path);
    await page.getByRole('heading', { name: heading }).waitFor();
    await expectAccessible(page);
  }
  await page.getByLabel('Open an edition file').setInputFiles({
    name: 'twins.yaml',
    mimeType: 'text/yaml',
    buffer: Buffer.from(
      'format: 1\ngame: clou\ntitle: T\nsuspects: [Al, Al, Cy]\nweapons: [d, e, f]\nrooms: [g, h, i, j]\n',
    ),
  });
  expect(await page.getByRole('alert').textContent()).toMatch(/twins\.yaml cannot be played.*line 4.*Al/s);
});

test('a page from an older build reloads itself, but only once', async () => {
  const page = await openPage(browser);
  let loads = 0;
  await page.route('**/j/BCDFGH', async (route) => {
    loads += 1;
    const response = await route.fetch();
    const body = (await response.text()).replace(/(name="build" content=")[^"]*/, '$1old');
    await route.fulfill({ response, body });
  });
  // Chromium takes a page that was not fetched from loopback for a stranger to it.
  await page
    .context()
    .grantPermissions(['local-network-access'])
    .catch(() => 'Older versions have no such permission.');
  await page.goto(`${server.url}/j/BCDFGH`);
  await eventually(async () => loads).toBe(2);
  await sees(page, /No table/);
  expect(loads).toBe(2);
});
