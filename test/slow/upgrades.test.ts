import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { openPage } from '../support/browser.js';
import { afterGame, button, eventually, movesSeen, sees } from '../support/game-night.js';
import { finishGame, playSome, startGame } from '../support/local-play.js';
import { startLimitedServer } from '../support/server.js';
import { startSite } from '../support/site.js';
import { stage } from '../support/stage.js';

const { browser } = await stage();

/** Like the released worker, it takes over at once and keeps a cache of its own. */
const OLD_WORKER = `
  oninstall = (event) => event.waitUntil(caches.open('foulplay-companion-1').then(() => skipWaiting()));
  onactivate = (event) => event.waitUntil(clients.claim());`;

test("the companion's old worker is replaced", async () => {
  const site = await startSite();
  onTestFinished(site.stop);
  writeFileSync(join(site.folder, 'companion-worker.js'), OLD_WORKER);
  writeFileSync(
    join(site.folder, 'old.html'),
    '<script>navigator.serviceWorker.register("companion-worker.js")</script>',
  );
  const page = await openPage(browser, { serviceWorkers: 'allow' });
  const controller = () => page.evaluate(() => navigator.serviceWorker.controller?.scriptURL);
  await page.goto(`${site.url}old.html`);
  await eventually(controller).toMatch(/companion-worker/);
  await page.goto(site.url);
  await sees(page, /Ready to play offline/);
  expect(await controller()).toBe(`${site.url}sw.js`);
  await eventually(() => page.evaluate(() => caches.has('foulplay-companion-1'))).toBe(false);
});

/** Gives every script a new name and removes the old one, as publishing another build does. */
function publishNextVersion(folder: string) {
  const renamed = (text: string) => text.replace(/(-[\w-]{8})\.js\b/g, '$1v2.js');
  const scripts = readdirSync(join(folder, 'assets')).filter((name) => name.endsWith('.js'));
  const known = new Set(scripts);
  for (const file of ['index.html', 'sw.js', ...scripts.map((name) => `assets/${name}`)]) {
    const text = readFileSync(join(folder, file), 'utf8')
      .replace(/[\w.-]+\.js\b/g, (name) => (known.has(name) ? renamed(name) : name))
      .replace('url:"index.html",revision:"', '$&v2');
    rmSync(join(folder, file));
    writeFileSync(join(folder, renamed(file)), text);
  }
}

const isNextVersion = (page: Page) => page.evaluate(() => !!document.querySelector('script[src$="v2.js"]'));

test('a new version waits through a turn, shows at the next load, and becomes the offline copy', async () => {
  const site = await startSite();
  onTestFinished(site.stop);
  const page = await openPage(browser, { serviceWorkers: 'allow' });
  const context = page.context();
  await page.goto(site.url);
  await sees(page, /Ready to play offline/);
  await startGame(page, site.url, 'Clou');
  const devtools = await context.newCDPSession(page);
  let loads = 0;
  page.on('load', () => loads++);

  publishNextVersion(site.folder);
  await devtools.send('Network.clearBrowserCache');
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await eventually(() => page.evaluate(async () => !!(await navigator.serviceWorker.ready).waiting)).toBe(true);
  await playSome(page, 2);
  await button(page, 'Menu').click();
  await button(page.getByRole('dialog'), 'Rules').click();
  await page.getByRole('dialog').getByRole('heading', { level: 3 }).first().waitFor();
  expect([loads, await isNextVersion(page)]).toEqual([0, false]);

  const [table, seen] = [page.url(), await movesSeen(page)];
  await page.reload();
  await eventually(() => movesSeen(page)).toBeGreaterThanOrEqual(seen);
  expect(await isNextVersion(page)).toBe(true);
  site.unplug();
  await devtools.send('Network.clearBrowserCache');
  await finishGame(page);
  await (await afterGame(page, 'Review the game')).click();
  await page.getByRole('heading', { name: 'Review: Clou' }).waitFor();

  await page.close();
  await eventually(async () => {
    const tab = await context.newPage();
    await tab.goto(table);
    return isNextVersion(tab).finally(() => tab.close());
  }).toBe(true);
});

test("the server's page plays on when the server has gone", async () => {
  const server = await startLimitedServer();
  onTestFinished(server.stop);
  const page = await openPage(browser, { serviceWorkers: 'allow' });
  await startGame(page, server.url, 'Clou');
  await page.goto(server.url);
  await sees(page, /Ready to play offline/);
  await server.kill();
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');

  await startGame(page, server.url, 'Cthluedo');
  await page.reload();
  await playSome(page, 1);
  await page.goto(`${server.url}/games`);
  await sees(page, 'On this device');
  await sees(page, 'On the server');
});
