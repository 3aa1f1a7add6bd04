import { expect, test } from 'vitest';
import { openPage, PHONE } from '../support/browser.js';
import { button, deviceAt, eventually, movesSeen } from '../support/game-night.js';
import { stage } from '../support/stage.js';
import { actionsOf, byTouch, choicesOf, dealTable } from '../support/table.js';

const { server, browser } = await stage();

test('against bots the dice are thrown unasked, and a tap skips ahead to a recap', async () => {
  const page = await openPage(browser, PHONE);
  await page.goto(`${server.url}/play/clou`);
  await button(page, 'Start').tap();
  const recap = page.getByRole('region', { name: 'Since your last turn' });
  const mine = actionsOf(page).getByText('choose where to go');
  let skips = 0;
  // Staying in the corridors, where no passage gives a choice before the throw.
  while (skips === 0 || !(await recap.count())) {
    const seen = await movesSeen(page);
    const next = (await mine.count())
      ? choicesOf(page).filter({ hasText: /left/ }).last()
      : button(page, /^(Skip ahead|Show .*)$/).last();
    const name = await next.textContent({ timeout: 500 }).catch(() => null);
    if (!name) continue;
    await next.dispatchEvent('click', {}, { timeout: 500 }).catch(() => {});
    if (name === 'Skip ahead') skips++;
    await eventually(() => movesSeen(page)).toBeGreaterThan(seen);
  }
  expect(await recap.getByRole('listitem').first().textContent()).toMatch(/^\w+: .+, .+, .+\. \w+ showed\.$/);
});

test('a tap shows at once on a dead link, and moves are announced behind a dialog', async () => {
  const table = await dealTable(server.url, 'clou', { people: 2 });
  await table.playUntil(({ view }) => view.turn === 1);
  const page = await deviceAt(browser, [table.linkFor(0)], PHONE);
  await button(page, 'Rules').tap();
  await page.getByRole('dialog').waitFor();
  await table.playUntil(({ view }) => view.turn === 0);
  // A role is not found under aria-hidden, and aria-modal silences all that is outside it.
  await page
    .getByRole('log', { name: 'Announcements' })
    .getByText(/^Bo threw/)
    .waitFor({ state: 'attached' });
  expect(await page.locator('[aria-modal=true]').count()).toBe(0);
  await page.keyboard.press('Escape');

  await page.evaluate(() => {
    WebSocket.prototype.send = () => {};
  });
  await byTouch(button(page, 'Roll'));
  expect(await page.locator('[data-part=buttons]').evaluate((node) => getComputedStyle(node).opacity)).toBe('0.6');
});

test('a Power can be aimed while another player takes a Weapon', async () => {
  const table = await dealTable(server.url, 'cthluedo', { people: 5 });
  const looks = await Promise.all(table.names.map((_, seat) => table.look(seat)));
  const me = looks.findIndex(({ options, view }) => view.turn !== view.me && options.length > 0);
  await table.playUntil(
    ({ view }) => view.question?.kind === 'take' && view.turn !== me,
    (options) =>
      options.find((option) => option.type === 'move' && 'room' in option) ??
      options.find(({ type }) => ['pass', 'roll', 'move', 'end'].includes(type)),
  );
  const page = await deviceAt(browser, [table.linkFor(me)], PHONE);
  await button(page, 'Power').tap();
  const reason = page
    .getByRole('form')
    .getByText(table.names[(await table.look(me)).view.turn])
    .first();
  await reason.waitFor();
  await table.playUntil(({ view }) => !view.question);
  await page.getByRole('radio').first().waitFor();
});
