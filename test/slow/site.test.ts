import { existsSync, readFileSync } from 'node:fs';
import type { BrowserContextOptions } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { orThrow } from '../../src/core/refusal.js';
import { readRecord } from '../../src/record/read-record.js';
import { positionsOf } from '../../src/record/record.js';
import { LAPTOP, openPage, PHONE } from '../support/browser.js';
import { list, paste } from '../support/editor.js';
import { afterGame, button, eventually, movesSeen, sees } from '../support/game-night.js';
import { downloaded, finishGame, playSome, startGame } from '../support/local-play.js';
import { startSite } from '../support/site.js';
import { stage } from '../support/stage.js';

const { browser } = await stage();

async function firstVisit(options: BrowserContextOptions, ready: string | RegExp = /Ready to play offline/) {
  const site = await startSite();
  onTestFinished(site.stop);
  const page = await openPage(browser, { ...options, serviceWorkers: 'allow' });
  await page.goto(site.url);
  await sees(page, ready);
  const devtools = await page.context().newCDPSession(page);
  /** Leaves the page nothing but what its service worker kept. */
  const goOffline = async () => {
    site.unplug();
    await devtools.send('Network.clearBrowserCache');
    await page.context().setOffline(true);
  };
  return { site, page, devtools, goOffline };
}

test('after one visit to a folder of a file server, both games are finished and a kit is printed with no network', async () => {
  const { site, page, devtools, goOffline } = await firstVisit(PHONE);
  const manifest = await devtools.send('Page.getAppManifest');
  expect(manifest).toMatchObject({ errors: [], manifest: { startUrl: site.url, scope: site.url } });
  expect(site.sent.filter(({ status }) => status !== 200)).toEqual([]);
  await goOffline();

  for (const game of ['Clou', 'Cthluedo']) {
    await startGame(page, site.url, game);
    await playSome(page, 2);
    const seen = await movesSeen(page);
    await page.reload();
    await eventually(() => movesSeen(page)).toBeGreaterThanOrEqual(seen);
    await playSome(page, 1);
    await finishGame(page);
    const file = await downloaded(page, await afterGame(page, 'Download the record'));
    expect(file.suggestedFilename()).toMatch(new RegExp(`^${game}-\\d{4}-\\d\\d-\\d\\d-\\d{4}-robin.json$`, 'i'));
    const { positions, fault } = positionsOf(orThrow(readRecord(readFileSync(await file.path(), 'utf8'))));
    expect([fault, positions.at(-1).result]).toEqual([null, expect.anything()]);
    await (await afterGame(page, 'Review the game')).click();
    await page.reload();
    await page.getByRole('heading', { name: `Review: ${game}` }).waitFor();
  }

  await page.goto(site.url);
  await button(page, 'Print Clou').click();
  const kit = await downloaded(page, button(page, 'Download the PDF'));
  expect(readFileSync(await kit.path(), 'latin1')).toMatch(/^%PDF.*%%EOF/s);

  for (const [screen, sign] of [
    ['rules/clou', page.getByRole('heading', { level: 1, name: /Clou/ })],
    ['learn/cthluedo', page.getByRole('region', { name: 'Actions' })],
    ['companion', page.getByRole('radio', { name: /Cluedo/ })],
    ['daily', button(page, 'Begin')],
    ['editor', page.getByRole('heading', { level: 1, name: /^Make/ })],
    ['games', page.getByRole('table')],
  ] as const) {
    await page.goto(`${site.url}?page=${screen}`);
    await sign.waitFor();
  }
});

test('with no network the maker has its own emblems and prints them, and says when a rare one is missing', async () => {
  const { site, page, goOffline } = await firstVisit(LAPTOP);
  await goOffline();

  await page.goto(`${site.url}?page=editor`);
  // With eight players, every ready-made name is used.
  await paste(list(page, 'Suspects'), 'Priya\nTom\nWen\nBo\nZoë\nKofi\nAnn\nCy');
  for (const setting of ['An office', 'A home', 'A school']) {
    await button(page, setting).click();
    await button(page, 'Print').click();
    const kit = await downloaded(page, button(page, 'Download the PDF'));
    expect(readFileSync(await kit.path(), 'latin1')).toMatch(/^%PDF.*%%EOF/s);
    await button(page, 'Close').click();
  }
  const warning = /some of these cards’ emblems are not on this device yet/;
  expect(await page.getByText(warning).count()).toBe(0);

  await list(page, 'Weapons').fill('Trebuchet\nRuler\nGlobe\nWhistle');
  await sees(page, warning);
  await button(page, 'Print').click();
  await button(page, 'Download the PDF').click();
  await page.getByRole('dialog').getByText(warning).waitFor();
});

test.runIf(existsSync('languages/de.json'))(
  'the language of a first visit is still spoken with no network',
  async () => {
    const [english, german] = ['en', 'de'].map((tag) => JSON.parse(readFileSync(`languages/${tag}.json`, 'utf8')));
    const ready = german[Object.keys(english).find((code) => /^Ready to play offline/.test(english[code].message))];
    const { page, goOffline } = await firstVisit({ ...PHONE, locale: 'de-DE' }, ready.message);
    await goOffline();
    await page.reload();
    await sees(page, ready.message);
  },
);
