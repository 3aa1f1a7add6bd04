import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { POWERS } from '../../src/games/cthluedo/rules/types.js';
import { LAPTOP, openPage, PHONE } from '../support/browser.js';
import { root } from '../support/cli.js';
import { movesSeen } from '../support/game-night.js';
import { NAMES } from '../support/names.js';
import { stage } from '../support/stage.js';
import { dealTable } from '../support/table.js';

const { server, browser } = await stage();

const editions = ['clou', 'cthluedo'].map((game) => parse(readFileSync(join(root, `editions/${game}.yaml`), 'utf8')));
const cards = editions.flatMap(({ suspects, weapons, rooms }) => [...suspects, ...weapons, ...rooms]);
const PROPER = [
  ...editions.flatMap(({ title, victim }) => [title, victim ?? '']),
  ...cards.flatMap(({ name, text }) => [name, text ?? '']),
  ...NAMES,
  ...POWERS,
  'Mr. Green, Knife, Wrench, Reverend Green, Dagger, Spanner',
  'Foul Play',
];
const names = new Set(PROPER.flatMap((name) => name.toLowerCase().match(/[a-z]+/g) ?? []));

/** Every piece of text that a player can see or hear, but for what is marked as a name or as code. */
function textsOf(page) {
  return page.evaluate(() => {
    // The notice for old browsers, like noscript, shows only where the catalogue cannot run.
    const apart = 'script, style, noscript, #too-old[hidden], code, kbd, pre, textarea, [translate=no]';
    const isWords = (element) => !element.closest(apart);
    const elements = [...document.body.querySelectorAll('*')].filter(isWords);
    const spoken = ['aria-label', 'aria-valuetext', 'aria-roledescription', 'aria-description', 'title', 'alt'];
    return [
      document.title,
      ...elements.flatMap((element) => [
        ...[...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE).map((node) => node.data),
        ...[...spoken, 'placeholder'].map((name) => element.getAttribute(name) ?? ''),
      ]),
    ];
  });
}

async function watch(device = LAPTOP) {
  const page = await openPage(browser, device);
  const plain = new Set();
  let looked = 0;
  async function look() {
    for (const text of await textsOf(page)) {
      looked += /[^\0-\x7f]{3}/.test(text);
      // Addresses and table codes are no words, and a heading may cut a name short.
      const words = text.replace(/\S+:\/\/\S+|\b[A-Z\d]{3}[- ]?[A-Z\d]{3}\b/g, '').match(/[a-z]{2,}/gi) ?? [];
      const isName = (word) => names.has(word) || [...names].some((name) => name.startsWith(word));
      if (!words.every((word) => isName(word.toLowerCase()))) plain.add(text);
    }
  }
  async function open(address) {
    const url = new URL(address, server.url);
    url.searchParams.set('lang', 'en-XA');
    await page.goto(url.href);
    await page.locator('main').waitFor();
    await page.waitForLoadState('networkidle');
    await look();
  }
  /** Opens each tab, fold, menu and dialog of the screen. */
  async function unfold() {
    for (const control of await page
      .locator('[role=tab], summary, [aria-haspopup], [aria-expanded]')
      .elementHandles()) {
      if (!(await control.isVisible())) continue;
      await control.dispatchEvent('mousedown');
      await control.dispatchEvent('click');
      await look();
      await page.keyboard.press('Escape');
    }
  }
  const verdict = () => expect({ plain: [...plain], looked: looked > 50 }).toEqual({ plain: [], looked: true });
  return { page, look, open, unfold, verdict };
}

test('no page says anything outside the catalogue', async () => {
  const { open, unfold, verdict } = await watch(PHONE);
  const pages = ['/', '/play/custom', '/j', '/j/BCDFGH', '/tv', '/credits', '/editor', '/companion', '/review'];
  const newer = ['/daily', '/cases', '/games', '/party'];
  const ofGames = ['play', 'rules', 'learn'].flatMap((page) => [`/${page}/clou`, `/${page}/cthluedo`]);
  for (const path of [...pages, ...newer, ...ofGames, '/t/nosuchtable', '/nowhere']) {
    await open(path);
    await unfold();
  }
  verdict();
});

test.each(['clou', 'cthluedo'])('nor does a table of %s, its big screen or its review', async (game) => {
  const { page, look, open, unfold, verdict } = await watch();
  const table = await dealTable(server.url, game, { people: 3, rules: game === 'clou' ? {} : { dawn: 4 } });
  await open(table.linkFor(0));
  await unfold();
  const first = (pack) => editions[0][pack][0].name;
  const named = { suspect: first('suspects'), weapon: first('weapons') };
  for (let now = await table.look(0); !now.result; now = await table.look(0)) {
    await expect.poll(() => movesSeen(page), { timeout: 60_000 }).toBeGreaterThanOrEqual(now.seen);
    await look();
    const { options } = await table.look(now.waiting[0]);
    const liked = ['show', 'power', 'attack', 'take', 'suggest', ...(now.seen > 40 ? ['accuse'] : [])];
    const move =
      options.find(({ type }) => liked.includes(type)) ??
      options.find((option) => 'room' in option) ??
      options.find(({ type }) => type !== 'accuse');
    const cards = { suggest: named, accuse: { ...named, room: first('rooms') } }[move?.type];
    // The page ends a spent turn by itself, and may get there first.
    await table.play({ ...move, ...cards }).catch(async (error) => {
      if ((await table.look(0)).seen === now.seen) throw error;
    });
  }
  for (const address of [table.address, `${table.address}/tv`, table.address.replace('/t/', '/review/')]) {
    await open(address);
    await unfold();
  }
  verdict();
});
