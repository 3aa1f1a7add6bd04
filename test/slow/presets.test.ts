import { expect, test } from 'vitest';
import { openPage } from '../support/browser.js';
import { button } from '../support/game-night.js';
import { layoutFaults, SCREENS } from '../support/layout.js';
import { stage } from '../support/stage.js';

const { server, browser } = await stage();

test('Junior speaks of no murder at the table, in its notebook or in its rules', async () => {
  const page = await openPage(browser);
  for (const path of ['rules', 'play']) {
    await page.goto(`${server.url}/${path}/clou?preset=junior`);
    await page.getByText('The birthday cake has vanished').waitFor();
    expect(await page.locator('body').innerText()).not.toMatch(/murder|\bkill|weapon|victim|\bdead/i);
  }
  await button(page, 'Start').click();
  await page.locator('main[data-seen]').getByText('Tools').first().waitFor();
  expect(await page.locator('body').innerText()).not.toMatch(/murder|\bkill|weapon|victim|\bdead/i);
});

test('Quick is played at a card table, which holds eight on a small phone', async () => {
  const page = await openPage(browser, { viewport: SCREENS['small phone'] });
  await page.goto(`${server.url}/play/clou?preset=quick`);
  await page.getByRole('group', { name: 'Bots against you' }).getByRole('radio', { name: '7' }).check();
  await button(page, 'Start').click();
  const table = page.getByRole('region', { name: 'The card table' });
  await table.locator('[data-seat]').first().waitFor();
  expect(await table.locator('[data-seat]').count()).toBe(8);
  expect(await layoutFaults(page)).toEqual([]);
});
