import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { BUILT_IN } from '../../src/edition/built-in.js';
import { expectAccessible, openPage, PHONE } from '../support/browser.js';
import { button, deviceAt, eventually, stageTable } from '../support/game-night.js';
import { layoutFaults } from '../support/layout.js';
import { stage } from '../support/stage.js';

const { server, browser } = await stage();

const EAVESDROP = `
  window.noise = { tones: 0, buzzes: 0 };
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (at) { noise.tones++; start.call(this, at); };
  navigator.vibrate = () => ++noise.buzzes;
`;

/** Keeps the page's words, hidden and spoken ones included, as they stand at each change during a ceremony. */
const WATCH = `
  window.during = [];
  new MutationObserver(() => {
    const turned = document.querySelectorAll('[data-part=ceremony] [data-turned]').length;
    if (document.querySelector('[data-part=ceremony]')) during.push({ turned, text: document.title + document.body.textContent });
  }).observe(document, { childList: true, subtree: true, characterData: true });
`;

test.each(['clou', 'cthluedo'] as const)('%s turns its cards before it names a result', async (edition) => {
  const { links } = await stageTable(server.url, { edition, people: 3 });
  const page = await deviceAt(browser, links, PHONE);
  await page.evaluate(WATCH);
  await button(page, 'Menu').click();
  await button(page.getByRole('dialog'), /^Let a bot finish/).click();
  await button(page, 'Let it finish').click();
  await page.locator('[data-part=story]').waitFor();

  const during: { turned: number; text: string }[] = await page.evaluate('during');
  expect([...new Set(during.map(({ turned }) => turned))].slice(0, 3)).toEqual([0, 1, 2]);
  for (const { text } of during) expect(text).not.toMatch(/\bwins?\b/);
  await eventually(() => page.locator('h2:focus').textContent()).toMatch(/bot|Nobody/);
  expect(await layoutFaults(page)).toEqual([]);
  await expectAccessible(page);

  await button(page, 'Share a picture').click();
  const [saved] = await Promise.all([page.waitForEvent('download'), button(page, 'Save the picture').click()]);
  const png = readFileSync(await saved.path());
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([1080, 1350]);
});

test('a wrong accusation has its moment, which a key skips, and the TV makes the sound', async () => {
  const { links, address, mirror } = await stageTable(server.url, { edition: 'clou', people: 3 });
  const [ann, bo, tv] = [await deviceAt(browser, [links[0]]), await openPage(browser, PHONE), await openPage(browser)];
  for (const page of [bo, tv]) await page.addInitScript(EAVESDROP);
  await bo.goto(links[1]);
  await button(bo, 'Turn the sound off').waitFor();
  await tv.goto(`${address}/tv`);
  await button(bo, 'Turn the sound on').waitFor();
  await tv.locator('h1').click();
  await eventually(() => tv.evaluate('noise.tones')).toBeGreaterThan(0);
  await bo.getByRole('tab', { name: 'Log' }).click();
  await bo.evaluate('noise.tones = 0');

  // One of her own cards makes it wrong.
  const hand = mirror.views.get(0).view.hand as string[];
  await ann.keyboard.press('A');
  for (const pack of [BUILT_IN.clou.suspects, BUILT_IN.clou.weapons, BUILT_IN.clou.rooms]) {
    const { name } = pack.find((card) => hand.includes(card.name)) ?? pack[0];
    await ann.getByRole('radio', { name }).check({ force: true });
  }
  await button(ann, 'Continue').click();
  const stamped = tv.getByText('Ann is out. The case is still open.').waitFor();
  const skipped = button(bo, 'Skip').press('Enter');
  await button(ann, 'Yes, accuse').click();
  await Promise.all([stamped, skipped]);
  await eventually(() => bo.evaluate('noise')).toEqual({ tones: 0, buzzes: 1 });

  await button(tv, 'Turn the sound off').click();
  await tv.reload();
  await tv.locator('h1').click();
  await button(tv, 'Turn the sound on').waitFor();
  expect(await tv.evaluate('noise.tones')).toBe(0);
});
