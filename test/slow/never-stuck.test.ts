import type { Page, WebSocketRoute } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { HEARTBEAT_MS } from '../../src/protocol/limits.js';
import { expectAccessible, openPage, PHONE } from '../support/browser.js';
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
import { startServer } from '../support/server.js';
import { stage } from '../support/stage.js';

const { server, browser } = await stage();

const showButton = (page: Page) => button(page, /^Show /).first();

async function notesOf(page: Page) {
  await page.getByRole('tab', { name: 'Notes', exact: true }).click();
  return page.getByLabel('Your notes');
}

/** Stands between a page and the server. `pass` may change a message, or lose it by giving null. */
async function meddle(
  page: Page,
  pass: (text: string, from: 'page' | 'server', line: WebSocketRoute) => Promise<string> | string | null,
) {
  await page.routeWebSocket(/socket\.io/, (line) => {
    const upstream = line.connectToServer();
    const relay = (from: 'page' | 'server', to: WebSocketRoute) => async (message: string | Buffer) => {
      const passed = await pass(String(message), from, line);
      if (passed !== null) to.send(passed);
    };
    line.onMessage(relay('page', upstream));
    upstream.onMessage(relay('server', line));
  });
}

test('seat, hand, notes and the open question outlast a reload, a kill -9 and a move to another device', async () => {
  const server = await startServer();
  onTestFinished(server.stop);
  const { links } = await stageTable(server.url, { edition: 'clou', people: 2, rehearse: untilBoMustShow });
  const bo = await deviceAt(browser, [links[1]]);
  const hand = await handOf(bo).textContent();
  await (await notesOf(bo)).fill('Ann is bluffing');
  await bo.reload();
  await showButton(bo).waitFor();
  expect(await handOf(bo).textContent()).toBe(hand);
  expect(await (await notesOf(bo)).inputValue()).toBe('Ann is bluffing');

  const before = await movesSeen(bo);
  await bo.waitForLoadState('networkidle');
  await server.kill();
  await sees(bo, 'Reconnecting');
  await button(bo, 'Menu').click();
  await button(bo, 'Who is who').click();
  await sees(bo, 'Everyone has a motive');
  await button(bo, 'Close').click();
  await (await notesOf(bo)).fill('Written in the dark');
  await showButton(bo).click();
  await server.restart();
  await seesMoves(bo, before + 1);

  await button(bo, 'Menu').click();
  await expectAccessible(bo);
  await button(bo, 'Move to another device').click();
  await expectAccessible(bo);
  const tablet = await deviceAt(browser, [await bo.getByLabel('Personal link', { exact: true }).inputValue()]);
  expect(await handOf(tablet).textContent()).toBe(hand);
  expect(await (await notesOf(tablet)).inputValue()).toBe('Written in the dark');
  await button(bo, 'Moved: only watch here').click();
  await handOf(bo).waitFor({ state: 'detached' });
});

test('someone who leaves owing a card is handed to a bot, and is re-invited to take the seat back', async () => {
  const { links, mirror } = await stageTable(server.url, {
    edition: 'clou',
    people: 2,
    settings: { pace: 0.4 },
    rehearse: untilBoMustShow,
  });
  const ann = await deviceAt(browser, [links[0]], PHONE);
  const bo = await deviceAt(browser, [links[1]]);
  await button(ann, 'Menu').click();
  await button(ann, 'Make host').waitFor();
  expect(await button(ann, 'Re-invite').count()).toBe(0);
  await button(ann, 'Close').click();

  await bo.goto('about:blank');
  await sees(ann, 'Bo is away, and the table is waiting.');
  await expectAccessible(ann);
  await button(ann, 'Let a bot play for Bo').click();
  await eventually(() => movesSeen(ann)).toBeGreaterThan(viewOf(mirror, 'public').seen);

  await button(ann, 'Menu').click();
  await button(ann, 'Re-invite').click();
  await button(ann, 'Make a new link').click();
  const fresh = await ann.getByLabel('Personal link', { exact: true }).inputValue();
  await sees(ann, /The host has made a new link to Bo.s seat/);
  await expectAccessible(ann);

  await bo.goto(links[1]);
  await sees(bo, 'Your seat was given a new link');
  expect(await handOf(bo).count()).toBe(0);
  await bo.goto(fresh);
  await sees(bo, 'A bot is playing for you.');
  await button(bo, 'Take the seat back').click();
  await sees(ann, 'Bo is playing again.');
  await handOf(bo).waitFor();
});

test('two tabs, a double tap and a resend make one move, and a failing store is explained and waited out', async () => {
  const { links, address } = await stageTable(server.url, { edition: 'clou', people: 2 });
  const page = await openPage(browser);
  const keys: string[] = [];
  let failing = true;
  await meddle(page, (text, from, line) => {
    const [, id, key] = (from === 'page' && /^42(\d+)\["request",\{"type":"move","key":"([^"]+)"/.exec(text)) || [];
    if (!key) return text;
    keys.push(key);
    if (!failing) return text;
    line.send(
      `43${id}${JSON.stringify([{ ok: false, refusal: { code: 'unavailable', message: 'The disk is full.' } }])}`,
    );
    return null;
  });
  await page.goto(links[0]);
  await button(page, 'Roll').dblclick();
  await sees(page, 'The disk is full. Trying again');
  expect(await movesSeen(page)).toBe(1);

  const tab = await page.context().newPage();
  await tab.goto(address);
  await button(tab, 'Roll').click();
  await seesMoves(page, 3);
  failing = false;
  await page.getByText('The disk is full').waitFor({ state: 'detached' });
  expect(keys.length).toBeGreaterThan(1);
  expect(new Set(keys).size).toBe(1);
  expect([await movesSeen(page), await movesSeen(tab)]).toEqual([3, 3]);
  expect((await page.getByRole('alert').allTextContents()).join('')).toBe('');
});

test('a connection that goes silent, as when a phone changes network, is replaced and the move is resent', async () => {
  const { links } = await stageTable(server.url, { edition: 'clou', people: 2 });
  const page = await openPage(browser, PHONE);
  let silent: WebSocketRoute | undefined;
  await meddle(page, (text, _from, line) => {
    if (line === silent) return null;
    if (!silent && text.includes('"type":"move"')) silent = line;
    return text;
  });
  await page.clock.install();
  await page.goto(links[0]);
  await button(page, 'Roll').click();
  await eventually(async () => silent !== undefined).toBe(true);
  await page.clock.runFor(3 * HEARTBEAT_MS);
  await seesMoves(page, 3);
});

test('passes made at once all succeed, "always pass" answers, and silence times out', async () => {
  const scene = {
    edition: 'cthluedo',
    people: 4,
    settings: { questionTimeout: null },
    rehearse: untilPowerIsAnnounced,
  } as const;
  const { links, mirror } = await stageTable(server.url, scene);
  const { waiting, seen } = viewOf(mirror, 'public');
  const pages: Page[] = [];
  for (const seat of waiting) pages.push(await deviceAt(browser, [links[seat]]));
  await Promise.all(pages.slice(1).map((page) => button(page, 'Pass').click()));
  await seesMoves(pages[0], seen + 2);
  await button(pages[0], 'Menu').click();
  await pages[0].getByRole('switch', { name: /^Always pass/ }).click();
  await eventually(() => movesSeen(pages[1])).toBeGreaterThanOrEqual(seen + 3);

  const timed = await stageTable(server.url, { ...scene, settings: { questionTimeout: 5 } });
  const asked = viewOf(timed.mirror, 'public');
  await pages[1].goto(timed.links[asked.waiting[0]]);
  const clocked = await stageTable(server.url, { edition: 'clou', people: 2, settings: { turnClock: 5 } });
  await pages[2].goto(clocked.links[0]);
  await Promise.all([sees(pages[1], 'When time runs out, you pass.'), sees(pages[2], 'a bot moves for you.')]);
  await eventually(() => movesSeen(pages[1])).toBeGreaterThanOrEqual(asked.seen + 3);
  await eventually(() => movesSeen(pages[2])).toBeGreaterThan(3);
});

test('a Power that loses the race to another is refused and not spent', async () => {
  const { id, links, mirror } = await stageTable(server.url, {
    edition: 'cthluedo',
    people: 8,
    settings: { questionTimeout: null },
  });
  const playOf = (name: string) =>
    [...mirror.views.values()].flatMap(({ options }) => options).find((move) => 'power' in move && move.power === name);
  const [slow, quick] = [playOf('Astral Misalignment'), playOf('Weird Sight')];
  const { seen } = viewOf(mirror, 'public');
  const page = await openPage(browser);
  await meddle(page, async (text) => {
    if (!text.includes('"type":"move"')) return text;
    await fetch(`${server.url}/api/tables/${id}/moves`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', authorization: `Bearer ${links[quick.by].split('=')[1]}` },
      body: JSON.stringify({ key: 'quick', seen, move: quick }),
    });
    return text;
  });
  await page.goto(links[slow.by]);
  await button(page, 'Power').click();
  await page.getByRole('group', { name: 'Cultist' }).getByRole('radio').first().check();
  await button(page, 'Play it').click();
  await sees(page, 'The game moved on before that move arrived');
  expect(await movesSeen(page)).toBe(seen + 1);
  expect(await handOf(page).textContent()).toContain('Astral Misalignment');
});

test('my turn is called by the title and a chime, which can be muted', async () => {
  const { links } = await stageTable(server.url, { edition: 'clou', people: 2, settings: { pace: 4 } });
  const page = await openPage(browser);
  let tones = 0;
  await page.exposeFunction('heard', () => ++tones);
  await page.addInitScript('OscillatorNode.prototype.start = () => heard(); OscillatorNode.prototype.stop = () => {}');
  await page.goto(links[0]);
  const handOverAndBack = async () => {
    await button(page.getByRole('listitem', { name: 'Ann' }), 'Hand to a bot').click();
    await eventually(() => page.title()).not.toMatch(/Your turn/);
    await button(page.getByRole('dialog'), 'Take the seat back').click();
    await eventually(() => page.title()).toMatch(/Your turn/);
  };
  await button(page, 'Menu').click();
  const chime = page.getByRole('switch', { name: 'Chime when it is my turn' });
  await chime.uncheck();
  tones = 0;
  await handOverAndBack();
  expect(tones).toBe(0);
  await chime.check();
  await handOverAndBack();
  await eventually(async () => tones).toBeGreaterThan(0);
});
