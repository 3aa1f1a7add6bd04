import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { PHONE } from '../support/browser.js';
import { afterGame, button, deviceAt, handOf, stageTable } from '../support/game-night.js';
import { stage } from '../support/stage.js';

const { server, browser } = await stage();

async function finish(page: Page) {
  await button(page, 'Menu').click();
  await button(page.getByRole('dialog'), /^Let a bot finish/).click();
  await button(page, 'Let it finish').click();
}

test('a seat moved too soon comes back, and one that has gone stays gone through a rematch', async () => {
  const { links, address } = await stageTable(server.url, { edition: 'clou', people: 2 });
  const [ann, old] = [await deviceAt(browser, [links[0]]), await deviceAt(browser, [links[1]], PHONE)];
  const move = async () => {
    await button(old, 'Menu').click();
    await button(old, 'Move to another device').click();
    await button(old, 'Moved: only watch here').click();
  };
  await move();
  await old.reload();
  await button(old, 'Play here again').click();
  await handOf(old).waitFor();

  await Promise.all([finish(ann), finish(old)]);
  await button(ann, 'Play again').click();
  await old.waitForURL((url) => url.href !== address);
  const tablet = await deviceAt(browser, [`${old.url()}${new URL(links[1]).hash}`]);
  await move();
  await old.goto(address);
  await old.waitForURL(tablet.url());
  await old.locator('main[data-seen]').waitFor();
  expect(await handOf(old).count()).toBe(0);
  expect(await button(old, 'Play here again').count()).toBe(0);
});

test('the host starts a rematch from the review, and a guest who is in it comes along', async () => {
  const { links, id } = await stageTable(server.url, { edition: 'clou', people: 2 });
  const pages = [await deviceAt(browser, [links[0]]), await deviceAt(browser, [links[1]])];
  await Promise.all(pages.map(finish));
  for (const page of pages) {
    await (await afterGame(page, 'Review the game')).click();
    await page.getByRole('link', { name: 'Back to the table' }).waitFor();
  }
  await button(pages[0], 'Play again').click();
  for (const page of pages) await handOf(page).waitFor();
  expect(pages[1].url()).not.toContain(id);
});
