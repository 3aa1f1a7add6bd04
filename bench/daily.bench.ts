import { join } from 'node:path';
import { range } from '../src/core/lists.js';
import { daysAfter } from '../src/daily/dates.js';
import { launchBrowser } from '../test/support/browser.js';
import { figure, heading, percentile, target } from './support.js';

heading('Setting the daily case in Chromium, with the processor slowed 4 times');
const browser = await launchBrowser();
const page = await browser.newPage();
await page.route('**/*', (route) => {
  const file = route.request().url().split('/').at(-1);
  if (!file) return route.fulfill({ contentType: 'text/html', body: '' });
  return route.fulfill({ path: join(import.meta.dirname, '../dist/daily/setter', file) });
});
await page.goto('http://127.0.0.1/');
await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: 4 });

const times: number[] = [];
for (const day of range(210).map((days) => daysAfter('2027-01-04', days))) {
  // Each day has its own copy of the modules, so none runs code that an earlier one has warmed up.
  times.push(
    await page.evaluate(`import('/${day}/case.js').then(({ dailyCase }) => {
      const start = performance.now();
      dailyCase('${day}');
      return performance.now() - start;
    })`),
  );
}
await browser.close();
figure(`${times.length} days, median`, percentile(times, 0.5), 'ms');
figure('slowest', Math.max(...times), 'ms');
target('p99, as a share of the second allowed', percentile(times, 0.99) / 1000, '', { atMost: 1 });
