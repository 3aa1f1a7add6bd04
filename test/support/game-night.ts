import type { Browser, BrowserContextOptions, Locator, Page } from 'playwright-core';
import { io } from 'socket.io-client';
import { expect } from 'vitest';
import { orThrow } from '../../src/core/refusal.js';
import type { SeatMove } from '../../src/games/registries/types.js';
import type { EditionChoice, Request } from '../../src/protocol/messages.js';
import { applyUpdate, type Mirror } from '../../src/protocol/mirror.js';
import type { Settings } from '../../src/protocol/table.js';
import { LAPTOP, openPage } from './browser.js';
import { NAMES } from './names.js';

interface Scene {
  edition: EditionChoice;
  people: number;
  settings?: Partial<Settings>;
  /** The next move towards the moment at which the test begins; null once it has come. */
  rehearse?: (mirror: Mirror) => SeatMove | null;
}

/** A lobby's table, dealt and played up to some moment by a stagehand who holds every seat and then leaves. */
export async function stageTable(url: string, { edition, people, settings, rehearse = () => null }: Scene) {
  const socket = io(url, { transports: ['websocket'], forceNew: true });
  let mirror = null as unknown as Mirror;
  socket.on('update', (update) => {
    mirror = applyUpdate(mirror, update) as Mirror;
  });
  const ask = async (request: Request) => orThrow<never>(await socket.emitWithAck('request', request));
  try {
    const players = NAMES.slice(0, people).map((name) => ({ name }));
    const made: { table: string; tickets: { token: string }[] } = await ask({
      type: 'create',
      edition,
      players,
      settings: { pace: 0, ...(edition === 'clou' && { first: 0 }), ...settings },
    });
    const tokens = made.tickets.map(({ token }) => token);
    await ask({ type: 'open', table: made.table, tokens });
    await ask({ type: 'start' });
    for (let move = rehearse(mirror); move; move = rehearse(mirror)) {
      const { seen } = viewOf(mirror, 'public');
      await ask({ type: 'move', key: `stage-${seen}`, seen, move });
    }
    const address = `${url}/t/${made.table}`;
    await ask({ type: 'close' });
    return { id: made.table, address, mirror, links: tokens.map((token) => `${address}#seat=${token}`) };
  } finally {
    socket.close();
  }
}

export function viewOf(mirror: Mirror, viewer: number | 'public') {
  const snapshot = mirror.views.get(viewer);
  if (!snapshot) throw new Error(`No view for ${viewer}`);
  return snapshot;
}

/** Clou for two: Ann suggests a suspect that Bo holds, and Bo owes her a card. */
export function untilBoMustShow(mirror: Mirror): SeatMove | null {
  const { view, waiting } = viewOf(mirror, 'public');
  if (view.phase === 'show') return null;
  const { options } = viewOf(mirror, waiting[0]);
  if (view.phase === 'suggest' && view.turn === 0) {
    const hand = viewOf(mirror, 1).view.hand as string[];
    const held = (pack: Mirror['edition']['weapons']) => (pack.find(({ name }) => hand.includes(name)) ?? pack[0]).name;
    return { by: 0, type: 'suggest', suspect: held(mirror.edition.suspects), weapon: held(mirror.edition.weapons) };
  }
  const plain = options.filter(({ type }) => ['roll', 'move', 'end'].includes(type)) as SeatMove[];
  return plain.find((option) => 'room' in option) ?? plain[Math.floor(plain.length / 2)];
}

/** Cthluedo for four, of whom at least one can play a Power at once. The other three are asked whether to negate it. */
export function untilPowerIsAnnounced(mirror: Mirror): SeatMove | null {
  const { view } = viewOf(mirror, 'public');
  if (view.game === 'cthluedo' && view.question) return null;
  return [...mirror.views.values()].flatMap(({ options }) => options).find(({ type }) => type === 'power') as SeatMove;
}

/** A new device that has opened each link in turn. */
export async function deviceAt(browser: Browser, links: string[], options: BrowserContextOptions = LAPTOP) {
  const page = await openPage(browser, options);
  for (const link of links) {
    await page.goto(link);
    await page.waitForURL((url) => url.hash === '');
  }
  await page.locator('main[data-seen]').waitFor();
  return page;
}

export function button(within: Page | Locator, name: string | RegExp) {
  return within.getByRole('button', { name, exact: true });
}

export function sees(page: Page, text: string | RegExp) {
  return page.getByText(text).first().waitFor();
}

export async function movesSeen(page: Page) {
  return Number(await page.locator('main').getAttribute('data-seen'));
}

export function seesMoves(page: Page, count: number) {
  return page.locator(`main[data-seen="${count}"]`).waitFor();
}

export function eventually<T>(read: () => Promise<T>) {
  return expect.poll(read, { timeout: 60_000 });
}

export function handOf(page: Page) {
  return page.getByRole('region', { name: 'Your cards' });
}

/** Presses Tab until the control has the focus, which fails if the keyboard cannot reach it. */
export async function tabTo(page: Page, control: Locator) {
  const element = await control.elementHandle();
  for (let presses = 0; presses < 120; presses++) {
    if (await element?.evaluate((node) => node === document.activeElement)) return;
    await page.keyboard.press('Tab');
  }
  throw new Error(`The keyboard cannot reach ${control}`);
}

/** One of the things under More, once a game is over. */
export async function afterGame(page: Page, name: string) {
  await button(page, 'More').click();
  return page.getByRole('menuitem', { name, exact: true });
}
