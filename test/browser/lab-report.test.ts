import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { BUILT_IN } from '../../src/edition/built-in.js';
import { expectAccessible, openPage, PHONE } from '../support/browser.js';
import { foulplay, scratchFolder } from '../support/cli.js';
import { stage } from '../support/stage.js';

const { browser } = await stage();

test.each([
  ['clou', ['Wins by starting place', 'Wins by hand size']],
  ['cthluedo', ['Wins by Power', 'Wins by Where card']],
])('the report on %s stands alone, fits a phone and shows names as text', async (game, ownCharts) => {
  const [file, report] = ['edition.json', 'report.html'].map((name) => join(scratchFolder(), name));
  const title = '<b id="loose">Tom & "Co"</b>';
  const rooms = BUILT_IN[game].rooms.with(1, { name: '</svg><b id="loose">' });
  writeFileSync(file, JSON.stringify({ ...BUILT_IN[game], title, rooms }));
  const { stdout } = await foulplay(
    'simulate',
    file,
    '--bots=easy,easy,easy',
    '--games=6',
    '--json',
    '--report',
    report,
  );
  const page = await openPage(browser, PHONE);
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await page.goto(pathToFileURL(report).href);

  expect(fetched).toEqual([pathToFileURL(report).href]);
  expect([await page.textContent('h1'), await page.locator('#loose').count()]).toEqual([title, 0]);
  expect(await page.locator('h2').allTextContents()).toEqual(
    expect.arrayContaining([
      'Game length',
      'How games end',
      'Wins by turn order',
      'Heat map of the board',
      ...ownCharts,
    ]),
  );
  const firstBar = page.getByRole('row', { name: '1. easy' }).getByRole('img').first();
  expect(await firstBar.getAttribute('aria-label')).toBe(`${JSON.parse(stdout).wins[0]} of 6`);
  expect(await page.locator('.heat rect').count()).toBe(BUILT_IN[game].board.match(/[.a-z]/g).length);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  await expectAccessible(page);
});
