import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import type { SeatMove } from '../../src/games/registries/types.js';
import type { Mirror } from '../../src/protocol/mirror.js';
import { openPage, PHONE } from '../support/browser.js';
import {
  button,
  deviceAt,
  eventually,
  handOf,
  movesSeen,
  seesMoves,
  stageTable,
  viewOf,
} from '../support/game-night.js';
import { stage } from '../support/stage.js';

const { server, browser } = await stage();

/** Whatever the page does then seems to take too long for one task. */
const CRAWL = '{ let now = performance.now(); performance.now = () => (now += 50); }';

const rowsOf = (page: Page) => page.locator('[data-pad] th[scope=row]');

test('a move that comes under a finger is drawn once the tap is over, or has become a hold', async () => {
  const { links } = await stageTable(server.url, { edition: 'clou', people: 2 });
  const ann = await deviceAt(browser, [links[0]]);
  const bo = await openPage(browser, PHONE);
  await bo.clock.install();
  await bo.goto(links[1]);
  await seesMoves(bo, 1);
  await bo.clock.pauseAt(Date.now() + 2000);
  const devtools = await bo.context().newCDPSession(bo);
  const touch = (type: 'touchStart' | 'touchEnd') =>
    devtools.send('Input.dispatchTouchEvent', { type, touchPoints: type === 'touchEnd' ? [] : [{ x: 20, y: 20 }] });
  const heard = async (move: () => Promise<void>) => {
    const frame = new Promise((resolve) =>
      devtools.on(
        'Network.webSocketFrameReceived',
        ({ response }) => /"views"/.test(response.payloadData) && resolve(0),
      ),
    );
    await move();
    await frame;
    await bo.clock.runFor(100);
  };
  await devtools.send('Network.enable');

  await touch('touchStart');
  await heard(() => button(ann, 'Roll').click());
  await seesMoves(ann, 3);
  expect(await movesSeen(bo)).toBe(1);
  await touch('touchEnd');
  await eventually(() => bo.clock.runFor(20).then(() => movesSeen(bo))).toBe(3);

  await touch('touchStart');
  await heard(() => ann.locator('[data-part=choices] button').first().click());
  expect(await movesSeen(bo)).toBe(3);
  await bo.clock.runFor(250);
  expect(await movesSeen(bo)).toBeGreaterThan(3);
});

test('a device too slow to draw the table at once draws all of it, but hides a hand in one go', async () => {
  const { links } = await stageTable(server.url, { edition: 'clou', people: 4 });
  const page = await deviceAt(browser, links);
  await page.evaluate(CRAWL);
  await button(page, 'Pass the device').click();
  await button(page, 'I am Ann').click();
  const cards = handOf(page).locator('[data-part=card]');
  await cards.first().waitFor();
  await eventually(() => cards.locator('[data-art]').count()).toBe(await cards.count());
  await eventually(() => rowsOf(page).count()).toBe(28);
  await page.locator('[data-cell][aria-label$="You: yours"]').first().waitFor();

  const left = await button(page, 'Hide my cards').evaluate(async (hide: HTMLElement) => {
    const drawn = new Promise((resolve) => {
      new MutationObserver(resolve).observe(document.body, { childList: true, subtree: true });
    });
    hide.click();
    await drawn;
    return document.querySelectorAll('[data-part=hand], [data-cell][aria-label$="You: yours"]').length;
  });
  expect(left).toBe(0);
});

test('the log keeps to its end when the phone is turned, unless it was scrolled back', async () => {
  const rehearse = (mirror: Mirror) => {
    const { view, waiting } = viewOf(mirror, 'public');
    const harmless = viewOf(mirror, waiting[0]).options.filter(({ type }) => type !== 'suggest' && type !== 'accuse');
    return view.round > 9 ? null : (harmless[0] as SeatMove);
  };
  const { links } = await stageTable(server.url, { edition: 'clou', people: 2, rehearse });
  const page = await deviceAt(browser, [links[0]], PHONE);
  await page.getByRole('tab', { name: 'Log' }).tap();
  const log = page.locator('[data-part=log]');
  const frames = () => page.evaluate('new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))');
  const below = () => log.evaluate((box) => Math.floor(box.scrollHeight - box.scrollTop - box.clientHeight));
  await eventually(() => log.evaluate((box) => box.scrollTop)).toBeGreaterThan(100);

  await page.setViewportSize({ width: 740, height: 300 });
  await frames();
  await eventually(below).toBeLessThanOrEqual(1);

  await log.evaluate((box) => box.scrollTo(0, 0));
  await frames();
  await page.setViewportSize(PHONE.viewport);
  await frames();
  expect(await log.evaluate((box) => box.scrollTop)).toBe(0);
});

test('nothing stays lit as if hovered after a touch, and no new part restyles its neighbours', async () => {
  const { links } = await stageTable(server.url, { edition: 'clou', people: 2 });
  const page = await deviceAt(browser, [links[0]], PHONE);
  const selectors = await page.evaluate(() => {
    const inForce = (rules: CSSRuleList): string[] =>
      [...rules].flatMap((rule) => {
        if (rule instanceof CSSMediaRule) return matchMedia(rule.conditionText).matches ? inForce(rule.cssRules) : [];
        return rule instanceof CSSStyleRule ? rule.selectorText : [];
      });
    return [...document.styleSheets].flatMap(({ cssRules }) => inForce(cssRules));
  });
  expect(selectors.length).toBeGreaterThan(100);
  expect(selectors.filter((selector) => selector.includes(':hover'))).toEqual([]);
  expect(selectors.filter((selector) => /\[data-part[^ ]* [~+] /.test(selector))).toEqual([]);
});

test('a board that loses room is scaled to fit it, and not laid out again', async () => {
  const { links } = await stageTable(server.url, { edition: 'clou', people: 2 });
  const page = await deviceAt(browser, [links[1]], PHONE);
  const world = page.locator('[data-part=world]');
  const laidOut = () => world.evaluate((node: HTMLElement) => node.offsetWidth);
  const margins = async () => {
    const [inner, outer] = [await world.boundingBox(), await page.locator('[data-part=board]').boundingBox()];
    const [left, top] = [inner.x - outer.x, inner.y - outer.y];
    const [right, bottom] = [outer.width - inner.width - left, outer.height - inner.height - top];
    return [top, bottom, left - right].map((margin) => Math.round(Math.abs(margin)));
  };
  await eventually(laidOut).toBeGreaterThan(300);
  const before = await laidOut();
  await page.setViewportSize({ width: 360, height: 560 });
  await eventually(async () => (await world.boundingBox()).width).toBeLessThan(300);
  await eventually(margins).toEqual([0, 0, 0]);
  expect(await laidOut()).toBe(before);
});
