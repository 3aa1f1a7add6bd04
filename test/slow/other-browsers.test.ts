import { afterAll, expect, test } from 'vitest';
import { PLAYER } from '../support/local-play.js';
import { firefox, webDriver, webKit } from '../support/other-browsers.js';
import { startSite } from '../support/site.js';

const site = await startSite();
afterAll(site.stop);

/** Puppeteer cannot drive a Firefox as old as our minimum, so GECKODRIVER names a driver that can. */
function anyFirefox() {
  const { GECKODRIVER, FIREFOX } = process.env;
  if (!GECKODRIVER) return firefox();
  const options = { 'moz:firefoxOptions': { binary: FIREFOX, args: ['-headless'] } };
  return webDriver((port) => [GECKODRIVER, `--port=${port}`, '--websocket-port=0'], options);
}

test.each([
  ['Firefox', 'Clou', anyFirefox],
  ['WebKit', 'Cthluedo', webKit],
])('%s plays %s from the static site, through a reload, to its review', async (_, game, open) => {
  const tab = await open();
  const until = (expression: string) =>
    expect.poll(() => tab.run(expression, PLAYER), { timeout: 120_000, interval: 300, message: expression }).toBe(true);
  const press = async (...texts: string[]) => {
    for (const text of texts) await until(`press(/${text}/)`);
  };
  const seen = 'Number(document.querySelector("main")?.dataset.seen)';

  await tab.go(site.url);
  await press(`Play ${game}$`, '^Easy', '^House rules', '^Quick', '^Start$');
  await until('playOn(3)');
  const before = await tab.run(seen);
  await tab.go(String(await tab.run('location.href')));
  await until(`${seen} >= ${before}`);
  await until('playOn(2)');
  if (!(await tab.run('!!document.querySelector("[data-part=reveal]")')))
    await press('^Menu', '^Let a bot finish', '^Let it finish');
  // The finale hands the focus on as it ends, which shuts a menu opened in that instant.
  await until(`(() => {
    const review = document.querySelector('[role=menuitem]');
    if (review) review.click();
    else control(/^More$/)?.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', bubbles: true }));
    return !!review;
  })()`);
  await until(`document.querySelector("h1")?.textContent.includes("${game}") && !!control(/^Download the record/)`);
  expect(await tab.run('document.querySelector("[role=alert]")?.textContent ?? ""')).toBe('');
});
