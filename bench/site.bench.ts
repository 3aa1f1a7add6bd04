import type { Page } from 'playwright-core';
import { range } from '../src/core/lists.js';
import { launchBrowser, PHONE } from '../test/support/browser.js';
import { PLAYER } from '../test/support/local-play.js';
import { startSite } from '../test/support/site.js';
import { figure, heading, percentile, target } from './support.js';

const RUNS = Number(process.env.RUNS ?? 3);
const TAPS = 12;
const site = await startSite({ line: { bitsPerSecond: 1_600_000, roundTripMs: 150 } });
const browser = await launchBrowser();

/** Runs in the page. It taps as soon as each control is there, since a driver's checks would be most of the time measured. */
const visitor = (game: string): string => `{
  const wanted = [/^Play ${game}$/, /^Start$/, /^Roll/];
  globalThis.firstRoll = new Promise((done) => {
    const watch = new MutationObserver(() => {
      if (document.querySelector('[data-part=dice]')) {
        watch.disconnect();
        requestAnimationFrame(() => setTimeout(() => done(performance.now())));
      } else if (wanted[0] && player.press(wanted[0])) wanted.shift();
    });
    watch.observe(document, { childList: true, subtree: true });
  });
}`;

/** Real touches on the tabs while a bot has the turn, each from the touch to the frame after its click. */
async function tapTimes(page: Page): Promise<number[]> {
  await page.evaluate(`globalThis.times = [];
    addEventListener('click', ({ isTrusted, timeStamp }) => {
      if (isTrusted) requestAnimationFrame(() => setTimeout(() => times.push(performance.now() - timeStamp)));
    }, true)`);
  for (let tapped = 0; tapped < TAPS && !(await page.evaluate('!!document.querySelector("[data-part=reveal]")')); ) {
    await page.waitForTimeout(400);
    const place = await page.evaluate<{ x: number; y: number } | null>(`(() => {
      if (document.querySelector('[data-mine]')) return player.nextControl()?.click(), null;
      const tabs = document.querySelector('[role=tablist]');
      const next = tabs.querySelector('[aria-selected=true] + *') ?? tabs.firstElementChild;
      const { x, y, width, height } = next.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    })()`);
    if (!place) continue;
    await page.touchscreen.tap(place.x, place.y);
    tapped += 1;
  }
  await page.waitForTimeout(400);
  return page.evaluate<number[]>('times');
}

async function visit(game: string): Promise<{ seconds: number; kilobytes: number; taps: number[] }> {
  const context = await browser.newContext(PHONE);
  await context.addInitScript(`{${PLAYER}}; localStorage.setItem('foulplay.bot-level.v1', '"hard"'); ${visitor(game)}`);
  const page = await context.newPage();
  await (await context.newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: 4 });
  site.sent.length = 0;
  await page.goto(site.url, { waitUntil: 'commit' });
  // Lots decide who is first, so the roll may be a bot's, and its code must be fetched first.
  const seconds = (await page.evaluate<number>('firstRoll')) / 1000;
  const kilobytes = site.sent.reduce((sum, { bytes }) => sum + bytes, 0) / 1000;
  if (process.env.FILES) for (const { url, bytes } of site.sent) figure(url, bytes / 1000, 'kB');
  const taps = await tapTimes(page);
  await context.close();
  return { seconds, kilobytes, taps };
}

heading(`The static site on a phone: processor slowed 4 times, 1.6 Mbit/s, 150 ms a round trip (median of ${RUNS})`);
for (const game of ['Clou', 'Cthluedo']) {
  const visits = [];
  for (const _ of range(RUNS)) visits.push(await visit(game));
  const seconds = visits.map((each) => each.seconds);
  const taps = visits.flatMap((each) => each.taps);
  target(`${game}: from the link to the first roll, in at most three taps`, percentile(seconds, 0.5), 's', {
    atMost: 5,
  });
  figure('  the slowest run', Math.max(...seconds), 's');
  target('  fetched by then, at most', Math.max(...visits.map((each) => each.kilobytes)), 'kB', { atMost: 300 });
  target(`  the slowest of ${taps.length} taps while hard bots play`, Math.max(...taps), 'ms', { atMost: 100 });
  figure('  the median tap', percentile(taps, 0.5), 'ms');
}
await browser.close();
site.stop();
