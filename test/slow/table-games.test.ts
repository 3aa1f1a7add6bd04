import { describe, expect, test } from 'vitest';
import { BUILT_IN } from '../../src/edition/built-in.js';
import { LAPTOP, PHONE } from '../support/browser.js';
import { button, deviceAt } from '../support/game-night.js';
import { stage } from '../support/stage.js';
import { byKeyboard, byMouse, byTouch, dealTable, playToEnd, revealOf } from '../support/table.js';

const { suspects, weapons } = BUILT_IN.clou;
const SHORT_CLOU = { ...BUILT_IN.clou, suspects: suspects.slice(0, 4), weapons: weapons.slice(0, 4) };

const { server, browser } = await stage();

describe.each([
  { how: 'by mouse on a laptop', device: LAPTOP, press: byMouse, clou: BUILT_IN.clou },
  { how: 'by touch on a phone', device: PHONE, press: byTouch, clou: SHORT_CLOU },
  { how: 'by keyboard alone', device: LAPTOP, press: byKeyboard, clou: SHORT_CLOU },
])('$how', ({ device, press, clou }) => {
  test.each([
    { game: 'clou', bots: 1, rules: {}, truth: 'Who held what' },
    { game: 'cthluedo', bots: 2, rules: { dawn: 3 }, truth: 'Who hunted whom' },
  ])('$game is played against bots to its reveal', async ({ game, bots, rules, truth }) => {
    const table = await dealTable(server.url, game === 'clou' ? clou : game, { bots, rules });
    const page = await deviceAt(browser, [table.linkFor(0)], device);
    await playToEnd(page, press);

    const { result } = await table.look(0);
    const winner = result?.winner ?? null;
    const verdict = winner === null ? 'Nobody wins.' : winner === 0 ? 'You win!' : `${table.names[winner]} wins!`;
    expect(result).not.toBeNull();
    expect(await revealOf(page).getByRole('heading').allTextContents()).toEqual(
      expect.arrayContaining([verdict, truth]),
    );
    expect(await page.locator('[data-reply]').count()).toBe(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(device.viewport.width);
    await press(button(page, 'See the board'));
    await button(page, 'See the reveal').waitFor();
  });
});
