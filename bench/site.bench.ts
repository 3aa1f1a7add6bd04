import type { Page } from 'playwright-core';
import { range } from '../src/core/lists.js';
import { launchBrowser, PHONE } from '../test/support/browser.js';
import { PLAYER } from '../test/support/local-play.js';
import { startSite } from '../test/support/site.js';
import { figure, heading, percentile, target } from './support.js';

const RUNS = Number(process.env.RUNS ?? 3);
const TAPS = 20;
const site = await startSite({ line: { bitsPerSecond: 1_600_000, roundTripMs: 150 } });
const browser = await launchBrowser();

/** Taps at once when it is there, since a driver's own checks would be most of the time measured. */
async function tap(page: Page, text: string): Promise<void> {
  await page.waitForFunction(`player.press(/${text}/)`, null, { polling: 20, timeout: 120_000 });
}

/** From a tap to the frame after it, on controls that open and close panels while the bots play. */
async function tapTimes(page: Page): Promise<number[]> {
  const times: number[] = [];
  while (times.length < TAPS && !(await page.evaluate('!!document.querySelector("[data-part=reveal]")'))) {
    const time = await page.evaluate<number | null>(`new Promise((done) => {
      if (document.querySelector('[data-mine]')) return player.nextControl()?.click(), done(null);
      const start = performance.now();
      document.querySelector('[role=tab][aria-selected=false]').dispatchEvent(new MouseEvent('mousedown', { bubbles: true }));
      requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
    })`);
    if (time !== null) times.push(time);
    await page.waitForTimeout(400);
  }
  return times;
}

async function visit(game: string): Promise<{ seconds: number; kilobytes: number; taps: number[] }> {
  const context = await browser.newContext(PHONE);
  await context.addInitScript(`{${PLAYER}}; localStorage.setItem('foulplay.bot-level.v1', '"hard"')`);
  const page = await context.newPage();
  await (await context.newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: 4 });
  site.sent.length = 0;
  const start = performance.now();
  await page.goto(site.url, { waitUntil: 'commit' });
  await tap(page, `^Play ${game}$`);
  await tap(page, '^Start$');
  // Lots decide who is first, so the roll may be a bot's. The deal is the first move, and the dice are the third.
  const ready = `(player.press(/^Roll/), document.querySelector('main')?.dataset.seen >= 3)`;
  await page.waitForFunction(ready, null, { polling: 20, timeout: 120_000 });
  const seconds = (performance.now() - start) / 1000;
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
  target(
    '  fetched by then',
    percentile(
      visits.map((each) => each.kilobytes),
      0.5,
    ),
    'kB',
    { atMost: 300 },
  );
  target(`  the slowest of ${taps.length} taps while hard bots play`, Math.max(...taps), 'ms', { atMost: 100 });
  figure('  the median tap', percentile(taps, 0.5), 'ms');
}
await browser.close();
site.stop();
