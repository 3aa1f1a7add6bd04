import { readFileSync } from 'node:fs';
import type { Locator, Page } from 'playwright-core';
import { button } from './game-night.js';
import { revealOf } from './table.js';

/** From the home page to a table with quick, easy bots. */
export async function startGame(page: Page, home: string, game: string) {
  await page.goto(home);
  await page.getByRole('link', { name: `Play ${game}` }).click();
  await page.getByRole('radio', { name: 'Easy' }).check();
  await page.getByText('House rules, help and speed').click();
  await page.getByRole('radio', { name: 'Quick', exact: true }).check();
  await button(page, 'Start').click();
  await page.locator('main[data-seen]').waitFor();
}

export const PLAYER = readFileSync(new URL('in-page-player.js', import.meta.url), 'utf8');

/** Makes so many moves, unless the game ends first. */
export async function playSome(page: Page, moves: number) {
  await page.evaluate(`{${PLAYER}}`);
  await page.waitForFunction((count) => globalThis.player.playOn(count), moves, { polling: 300, timeout: 120_000 });
}

export async function finishGame(page: Page) {
  if (await revealOf(page).count()) return;
  await button(page, 'Menu').click();
  await button(page.getByRole('dialog'), 'Let a bot finish for me').click();
  await button(page, 'Let it finish').click();
  await page.locator('[data-part=reveal]').waitFor({ timeout: 200_000 });
}

export async function downloaded(page: Page, control: Locator) {
  const [download] = await Promise.all([page.waitForEvent('download', { timeout: 200_000 }), control.click()]);
  return download;
}
