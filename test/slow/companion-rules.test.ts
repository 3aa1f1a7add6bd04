import { expect, it } from 'vitest';
import { expectAccessible, openPage, PHONE } from '../support/browser.js';
import { button, eventually, sees } from '../support/game-night.js';
import { stage } from '../support/stage.js';

const { server, browser } = await stage();

const card = (name: string) => new RegExp(`^${name}($| [^,]+$)`);

it('takes Master Detective with unknown hands and face-down cards, ignores double taps, and opens its reasons', async () => {
  const page = await openPage(browser, PHONE);
  const press = async (...names) => {
    for (const name of names) await page.getByRole('button', { name, exact: true }).click();
  };
  await page.goto(`${server.url}/companion`);
  await page.getByRole('radio', { name: /Master Detective/ }).check();
  await press('Next', 'Add a player');
  for (const [seat, name] of ['Ann', 'Bo', 'Cy', 'Di'].entries())
    await page.getByLabel(`Player ${seat + 1}`, { exact: true }).fill(name);
  await press('Next');
  await page.getByLabel('Cards lying face down').selectOption('2');
  await page.getByRole('switch', { name: /extra card/ }).check();
  await press('Next', 'Rope', 'Knife', 'Gazebo', 'Library', 'Miss Peach', 'Madame Rose', 'Start the notes');

  await page.getByRole('button', { name: card('Mr. Green') }).dblclick();
  await sees(page, 'Which weapon did you name?');
  await press(card('Poison'));
  const { x, y } = await page.getByRole('button', { name: card('Billiard Room') }).boundingBox();
  const touch = await page.context().newCDPSession(page);
  const now = Date.now() / 1000;
  for (const [type, after] of [
    ['touchStart', 0],
    ['touchEnd', 0.04],
    ['touchStart', 0.15],
    ['touchEnd', 0.19],
  ]) {
    const touchPoints = type === 'touchStart' ? [{ x: x + 90, y: y + 20 }] : [];
    await touch.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: now + after });
  }
  await sees(page, 'Who showed first, and what?');
  await press('Bo showed Poison');
  expect(await page.locator('[data-recorder] [aria-pressed=true]').allTextContents()).toEqual(['You', 'Bo: Poison']);
  await press('Nobody else');
  await sees(page, 'Cy and Di passed. Bo showed Poison.');

  await press(card('Mr. Green'), card('Rope'), card('Kitchen'), 'Cy showed a card and You showed Rope');
  await press(/^Face-down cards seen/, 'Horseshoe');
  await button(page, 'Horseshoe, Face down: lies face down').waitFor();
  await press('Kitchen, Envelope: ruled out', 'Why?', 'Cy has Kitchen. Why?');
  await sees(page, 'Turns 1 and 2 force this');
  await eventually(() => page.locator('[data-cell][data-lit]').count()).toBe(4);
  await expectAccessible(page);
  await page.getByRole('tab', { name: 'Turns' }).click();
  await eventually(() => page.locator('li[data-lit]').count()).toBe(2);
  await page.getByRole('tab', { name: 'Cards' }).click();
  await page.getByRole('tab', { name: 'Turns' }).click();
  await eventually(() => page.locator('li[data-lit]').count()).toBe(0);
});
