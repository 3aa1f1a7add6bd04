import { setTimeout as sleep } from 'node:timers/promises';
import puppeteer from 'puppeteer-core';
import { expect, onTestFinished, test } from 'vitest';
import { openPage, PHONE } from '../support/browser.js';
import { list } from '../support/editor.js';
import { button, deviceAt, eventually, sees, stageTable, viewOf } from '../support/game-night.js';
import { photoEdition } from '../support/photo-edition.js';
import { startServer } from '../support/server.js';
import { stage } from '../support/stage.js';

const { server, browser } = await stage();

test('a game on 5 MB of photographs is played at 1.2 Mbit/s before they have come, and then shows them', async () => {
  const edition = { file: await photoEdition(4.95) };
  const { links } = await stageTable(server.url, { edition, people: 2, settings: { first: 0 } });
  const page = await openPage(browser);
  const line = await page.context().newCDPSession(page);
  const limit = (bytes: number) =>
    line.send('Network.emulateNetworkConditions', {
      offline: false,
      latency: 50,
      downloadThroughput: bytes,
      uploadThroughput: bytes,
    });
  let come = 0;
  page.on('requestfinished', (request) => {
    if (request.url().includes('/api/pictures/')) come++;
  });
  await line.send('Network.enable');
  await limit(1_200_000 / 8);
  await page.goto(links[0]);
  await page.locator('[data-action=roll]').click();
  await sees(page, /You threw/);
  const { suspects, weapons, rooms } = edition.file;
  const all = suspects.length + weapons.length + rooms.length;
  expect(come).toBeLessThan(all);

  await limit(-1);
  await eventually(async () => come).toBe(all);
  const photos = page.getByRole('region', { name: 'Your cards' }).locator('image[href^="data:image/png"]');
  await eventually(() => photos.count()).toBeGreaterThan(5);
});

test('Firefox, which delays a WebSocket for each that has failed, tries none until the server is back', async () => {
  const own = await startServer();
  onTestFinished(own.stop);
  const { links } = await stageTable(own.url, { edition: 'clou', people: 2 });
  const firefox = await puppeteer.launch({
    browser: 'firefox',
    executablePath: process.env.FIREFOX ?? '/usr/bin/firefox-esr',
  });
  onTestFinished(() => firefox.close());
  const page = await firefox.newPage();
  await page.evaluateOnNewDocument(() => {
    globalThis.sockets = 0;
    globalThis.WebSocket = new Proxy(WebSocket, {
      construct(Socket, given) {
        globalThis.sockets++;
        return new Socket(...given);
      },
    });
  });
  const saysSo = () => page.evaluate(() => document.body.textContent.includes('Reconnecting'));
  await page.goto(links[0]);
  await page.waitForSelector('main[data-seen]', { timeout: 60_000 });
  await page.waitForNetworkIdle();
  await own.kill();
  await eventually(saysSo).toBe(true);
  await sleep(4000);
  await own.restart();
  await eventually(saysSo).toBe(false);
  expect(await page.evaluate(() => globalThis.sockets)).toBe(2);
});

test('a table does not open ahead of the code for its pictures', async () => {
  const { links } = await stageTable(server.url, { edition: 'clou', people: 2 });
  const page = await openPage(browser);
  let arrived = false;
  await page.route(/assets\/art-/, async (route) => {
    await sleep(1500);
    arrived = true;
    await route.continue();
  });
  await page.goto(links[0]);
  await page.locator('main[data-seen]').waitFor();
  expect(arrived).toBe(true);
});

test('an emblem that could not be fetched comes when the network does', async () => {
  const page = await openPage(browser);
  await page.goto(`${server.url}/editor`, { waitUntil: 'networkidle' });
  await list(page, 'Weapons').fill('Ruler');
  await button(page, 'Change the weapon Ruler').waitFor();
  await page.context().setOffline(true);
  await list(page, 'Weapons').fill('Trebuchet');
  const warning = page.getByText(/emblems are not on this device yet/);
  await warning.waitFor();
  await page.context().setOffline(false);
  await warning.waitFor({ state: 'detached' });
  const outline = await (await fetch(`${server.url}/emblems/trebuchet.txt`)).text();
  await button(page, 'Change the weapon Trebuchet').locator(`path[d="${outline}"]`).waitFor();
});

test.each(['clou', 'cthluedo'])("%s's notebook, rules and hint are fetched before anyone asks", async (edition) => {
  const { links, mirror } = await stageTable(server.url, { edition, people: 3 });
  const page = await deviceAt(browser, [links[viewOf(mirror, 'public').view.turn]], PHONE);
  await page.reload({ waitUntil: 'networkidle' });
  await page.route(/assets\//, (route) => route.abort());
  await page.getByRole('tab', { name: 'Notebook' }).tap();
  await page.locator('[data-cell]').first().waitFor();
  await button(page, 'Rules').tap();
  await page.getByRole('heading', { name: 'At this table' }).waitFor();
  await button(page, 'Close').tap();
  await button(page, 'Hint').tap();
  await page.getByRole('dialog', { name: 'Hint' }).getByRole('paragraph').nth(1).waitFor();
});
