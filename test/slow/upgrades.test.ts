import { appendFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openPage } from '../support/browser.js';
import { eventually, sees } from '../support/game-night.js';
import { playSome, startGame } from '../support/local-play.js';
import { startLimitedServer } from '../support/server.js';
import { startSite } from '../support/site.js';
import { stage } from '../support/stage.js';

const { browser } = await stage();

/** Like the released worker, it takes over at once and keeps a cache of its own. */
const OLD_WORKER = `
  oninstall = (event) => event.waitUntil(caches.open('foulplay-companion-1').then(() => skipWaiting()));
  onactivate = (event) => event.waitUntil(clients.claim());`;

test("the companion's old worker is replaced, and a new version waits without reloading a game", async () => {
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

  await startGame(page, site.url, 'Clou');
  let loads = 0;
  page.on('load', () => loads++);
  appendFileSync(join(site.folder, 'sw.js'), '// The next version.');
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await eventually(() => page.evaluate(async () => !!(await navigator.serviceWorker.ready).waiting)).toBe(true);
  await playSome(page, 2);
  expect(loads).toBe(0);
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
