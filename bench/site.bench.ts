import type { Page } from 'playwright-core';
import { range } from '../src/core/lists.js';
import { launchBrowser, PHONE } from '../test/support/browser.js';
import { PLAYER } from '../test/support/local-play.js';
import { startSite } from '../test/support/site.js';
import { figure, heading, percentile, target } from './support.js';

const RUNS = Number(process.env.RUNS ?? 3);
const TOURS = Number(process.env.TOURS ?? 3);
const site = await startSite({ line: { bitsPerSecond: 1_600_000, roundTripMs: 150 } });
// Without pixels a tap's picture may count as no change, and the browser then times the tap to a later one.
const browser = await launchBrowser({ pixels: true });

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

/** What a player touches while waiting, in order. A control that is not on the screen by then is passed over. */
const TOUR = {
  'the cards tab': '[data-part=panels] > * > [role=tablist] > :nth-child(2)',
  'the notebook tab': '[data-part=panels] > * > [role=tablist] > :nth-child(3)',
  'a box of the notebook': '[data-cell]',
  'a mark': '[data-pad] fieldset [aria-pressed]',
  'the log tab': '[data-part=panels] > * > [role=tablist] > :nth-child(4)',
  'the board tab': '[data-part=panels] > * > [role=tablist] > :nth-child(1)',
  'the menu': '[aria-label=Menu]',
  'closing the menu': '[role=dialog] [aria-label=Close]',
  'the rules': '[aria-label=Rules]',
  'closing the rules': '[role=dialog] [aria-label=Close]',
  'a hint': 'main [aria-haspopup=dialog]',
  'closing the hint': '[aria-label="Close the hint"]',
  'a player': '[data-part=seats] > :nth-child(2)',
  'closing the cast': '[role=dialog] [aria-label=Close]',
  'the board': '[data-part=board]',
  'the sound': '[aria-label*=sound i]',
  'a Power': '[data-action=power]',
  'cancelling the Power': '[data-picker=power] > :last-child > [type=button]',
  'Skip ahead': '[data-part=buttons] > :not([data-action])',
};

interface Tap {
  readonly on: string;
  readonly milliseconds: number;
}

/** The browser's own measure (Event Timing): from an event to the next picture, in steps of 8 ms from 16. */
const STOPWATCH = `{
  globalThis.taps = [];
  addEventListener('pointerdown', ({ timeStamp }) => taps.push({ on: aimedAt, timeStamp, milliseconds: 16 }), true);
  addEventListener('click', ({ isTrusted }) => isTrusted && (taps.at(-1).clicked = true), true);
  new PerformanceObserver((entries) => {
    for (const { interactionId, startTime, duration } of entries.getEntries()) {
      const tap = interactionId && taps.findLast(({ timeStamp }) => timeStamp <= startTime);
      if (tap) tap.milliseconds = Math.max(tap.milliseconds, duration);
    }
  }).observe({ type: 'event', durationThreshold: 16 });
}`;

/** Real touches while a bot has the turn. Each counts as its slowest part: the landing, the lifting or the click. */
async function tapTimes(page: Page): Promise<Tap[]> {
  await page.evaluate(STOPWATCH);
  const devtools = await page.context().newCDPSession(page);
  // DevTools holds any other kind of touch back, by up to 150 ms on a busy page, before the page hears of it.
  await devtools.send('Emulation.setEmitTouchEventsForMouse', { enabled: true });
  const tour = range(TOURS).flatMap(() => Object.entries(TOUR));
  while (tour.length > 0) {
    await page.waitForTimeout(400);
    const [name, selector] = tour[0];
    const place = await page.evaluate<{ x: number; y: number } | 'over' | 'my turn' | undefined>(`(() => {
      if (document.querySelector('[data-part=reveal]')) return 'over';
      if (document.querySelector('[data-mine]')) return player.nextControl()?.click(), 'my turn';
      globalThis.aimedAt = '${name}';
      for (const control of document.querySelectorAll('${selector}')) {
        const { left, top, width, height } = control.getBoundingClientRect();
        const [x, y] = [left + width / 2, top + height / 2];
        if (control.contains(document.elementFromPoint(x, y))) return { x, y };
      }
    })()`);
    if (place === 'over') break;
    if (place === 'my turn') continue;
    tour.shift();
    if (place) await devtools.send('Input.synthesizeTapGesture', { ...place, gestureSourceType: 'mouse' });
  }
  await page.waitForTimeout(400);
  return page.evaluate<Tap[]>('taps.filter(({ clicked }) => clicked)');
}

/** A shared machine's own speed can halve from one minute to the next, and every time here with it. */
const YARDSTICK = `{
  const start = performance.now();
  JSON.parse(JSON.stringify(Array.from({ length: 200_000 }, (_, number) => ({ name: 'card ' + number }))));
  performance.now() - start;
}`;

async function visit(game: string): Promise<{ seconds: number; kilobytes: number; taps: Tap[]; yardstick: number }> {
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
  const yardstick = await page.evaluate<number>(YARDSTICK);
  await context.close();
  return { seconds, kilobytes, taps, yardstick };
}

heading(`The static site on a phone: processor slowed 4 times, 1.6 Mbit/s, 150 ms a round trip (median of ${RUNS})`);
const untouched = new Set(Object.keys(TOUR));
for (const game of ['Clou', 'Cthluedo']) {
  const visits = [];
  for (const _ of range(RUNS)) visits.push(await visit(game));
  const seconds = visits.map((each) => each.seconds);
  const made = visits.flatMap((each) => each.taps);
  const taps = made.map(({ milliseconds }) => milliseconds);
  target(`${game}: from the link to the first roll, in at most three taps`, percentile(seconds, 0.5), 's', {
    atMost: 5,
  });
  figure('  the slowest run', Math.max(...seconds), 's');
  target('  fetched by then, at most', Math.max(...visits.map((each) => each.kilobytes)), 'kB', { atMost: 300 });
  target(`  the slowest of ${taps.length} taps while hard bots play`, Math.max(...taps), 'ms', { atMost: 100 });
  figure('  the median tap', percentile(taps, 0.5), 'ms');
  figure('  taps that took over 100 ms', taps.filter((time) => time > 100).length, '');
  figure(
    '  the machine: a fixed script, on the slowed processor',
    percentile(
      visits.map((each) => each.yardstick),
      0.5,
    ),
    'ms',
  );
  for (const name of Object.keys(TOUR)) {
    const times = made.flatMap(({ on, milliseconds }) => (on === name ? milliseconds : []));
    if (times.length === 0) continue;
    untouched.delete(name);
    figure(`    the slowest of ${times.length} on ${name}`, Math.max(...times), 'ms');
  }
}
await browser.close();
site.stop();
if (untouched.size > 0) throw new Error(`No tap landed on ${[...untouched].join(', ')}.`);
