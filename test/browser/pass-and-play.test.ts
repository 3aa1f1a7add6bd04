import type { Page } from 'playwright-core';
import { expect, test, vi } from 'vitest';
import { expectAccessible, PHONE } from '../support/browser.js';
import {
  button,
  deviceAt,
  eventually,
  handOf,
  movesSeen,
  sees,
  seesMoves,
  stageTable,
  untilBoMustShow,
  untilPowerIsAnnounced,
  viewOf,
} from '../support/game-night.js';
import { NAMES } from '../support/names.js';
import { stage } from '../support/stage.js';

const { server, browser } = await stage();

/** Everything in the page but the moves on offer, the spoken announcements and the passing banner, seen or not. */
function markupOf(page: Page) {
  return page.evaluate(() => {
    const body = document.body.cloneNode(true) as HTMLElement;
    for (const part of body.querySelectorAll(
      '[data-part=dock], [data-part=board] title, [aria-live], [data-part=banner]',
    ))
      part.remove();
    const labels = [...body.querySelectorAll('[aria-label]')].map((node) => node.getAttribute('aria-label'));
    return [body.textContent, ...labels].join('\n');
  });
}

async function spoken(page: Page) {
  return (await page.locator('[aria-live], [data-part=dock], [data-part=banner]').allTextContents()).join('\n');
}

test('in Clou a curtain comes before disproving and before seeing the card, but not before rolling', async () => {
  const { links, address } = await stageTable(server.url, { edition: 'clou', people: 2, rehearse: untilBoMustShow });
  const page = await deviceAt(browser, links);
  const onlooker = await deviceAt(browser, [address]);
  const isPublic = async () => {
    const hidden = /Code|Watching|(Chat )\d+ unread/g;
    const plain = async (device: Page) => (await markupOf(device)).replace(hidden, '$1');
    await vi.waitFor(async () => expect(await plain(page)).toBe(await plain(onlooker)), { timeout: 60_000 });
  };
  await sees(page, 'Bo must show Ann a card');
  await isPublic();
  expect(await spoken(page)).not.toMatch(/Show /);
  await expectAccessible(page);

  await button(page, 'I am Bo').click();
  await handOf(page).waitFor();
  const show = button(page, /^Show /).first();
  const card = (await show.innerText()).replace('Show ', '').trim();
  await show.click();
  await sees(page, 'Ann has a secret to see');
  await page.reload();
  await sees(page, 'Ann has a secret to see');
  await isPublic();
  expect(await spoken(page)).not.toMatch(new RegExp(`show\\w*[^.]* ${card}`));

  await button(page, 'I am Ann').click();
  await eventually(() => spoken(page)).toMatch(new RegExp(`show\\w*[^.]* ${card}`));
  await expectAccessible(page);
  await button(page, 'Hide my cards').click();
  await isPublic();
  expect(await spoken(page)).not.toMatch(new RegExp(`show\\w*[^.]* ${card}`));
  const before = await movesSeen(page);
  await button(page, 'Roll').click();
  await seesMoves(page, before + 2);

  await button(page, 'Menu').click();
  await button(page.getByRole('listitem', { name: 'Ann' }), 'Move to another device').click();
  await button(page, 'Moved: take Ann off this device').click();
  await sees(page, 'It is Bo’s alone from now on.');
  await page.reload();
  await sees(page, 'It is Bo’s alone from now on.');
  expect(await handOf(page).count()).toBe(0);
  await expectAccessible(page);
  await button(page, 'I am Bo').click();
  await handOf(page).waitFor();
});

test('in Cthluedo one untimed prompt asks everyone, and only someone who asks gets a curtain', async () => {
  const { links, mirror } = await stageTable(server.url, {
    edition: 'cthluedo',
    people: 4,
    rehearse: untilPowerIsAnnounced,
  });
  const { waiting, seen } = viewOf(mirror, 'public');
  const page = await deviceAt(browser, links, PHONE);
  await page.getByRole('heading', { name: 'Anyone respond?' }).waitFor();
  expect(await page.getByRole('timer').count()).toBe(0);
  expect(await button(page, /^Play /).count()).toBe(0);
  await expectAccessible(page);

  await button(page, 'Pass the device').click();
  await expectAccessible(page);
  await button(page, `I am ${NAMES[waiting[0]]}`).click();
  await sees(page, `For ${NAMES[waiting[0]]}’s eyes only`);
  await expectAccessible(page);
  await button(page, 'Pass').click();
  await seesMoves(page, seen + 1);
  await button(page, 'Nobody').click();
  await eventually(() => movesSeen(page)).toBeGreaterThanOrEqual(seen + 3);
  expect(await handOf(page).count()).toBe(0);
});

test('anyone may ask for the device to play a Power, whoever’s turn it is', async () => {
  const { links, mirror } = await stageTable(server.url, { edition: 'cthluedo', people: 5 });
  const { waiting } = viewOf(mirror, 'public');
  const seat = links.findIndex((_, other) => other !== waiting[0] && viewOf(mirror, other).options.length > 0);
  const page = await deviceAt(browser, links);
  await sees(page, 'Ann, Bo, Cy, Di and Ed have not seen their cards yet.');
  await button(page, 'Pass the device').click();
  await button(page, `I am ${NAMES[seat]}`).click();
  await button(page, 'Power').click();
  await page.locator('main[data-sheet="power"]').waitFor();
  await button(page, 'Hide my cards').click();
  await handOf(page).waitFor({ state: 'detached' });
  expect(await page.locator('main').getAttribute('data-sheet')).toBeNull();
  expect(await page.getByText(/have not seen their cards/).innerText()).not.toContain(NAMES[seat]);
});
