import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { BUILT_IN } from '../../src/edition/built-in.js';
import { LANGUAGE_TAGS } from '../../src/i18n/languages.js';
import { LAPTOP, openPage, PHONE } from '../support/browser.js';
import { root } from '../support/cli.js';
import { button, sees, seesMoves } from '../support/game-night.js';
import { startSite } from '../support/site.js';
import { stage } from '../support/stage.js';
import { dealTable } from '../support/table.js';

const { server, browser } = await stage();

const wordsIn = (tag) => {
  const catalogue = JSON.parse(readFileSync(join(root, `languages/${tag}.json`), 'utf8'));
  return (code) => catalogue[code].message;
};

test('four players in four languages finish a game at one table, and one changes language on the way', async () => {
  const table = await dealTable(server.url, 'clou', { people: 4, rules: { noBoard: true } });
  const players = [];
  for (const [seat, [locale, tag]] of Object.entries({
    'de-AT': 'de',
    ja: 'ja',
    'ar-EG': 'ar',
    'en-US': 'en',
  }).entries()) {
    const page = await openPage(browser, { ...PHONE, locale });
    await page.goto(table.linkFor(seat));
    await seesMoves(page, 1);
    players.push({ page, say: wordsIn(tag) });
  }
  const marks = () => players.map(({ page }) => page.locator('html').evaluate(({ lang, dir }) => `${lang} ${dir}`));
  expect(await Promise.all(marks())).toEqual(['de ltr', 'ja ltr', 'ar rtl', 'en-GB ltr']);

  const last = players[3];
  await button(last.page, 'Menu').click();
  await button(last.page, 'Language').click();
  await button(last.page, 'Polski').click();
  last.say = wordsIn('pl');

  // Each accuses in turn, of a card that somebody holds, until only the last can be right.
  const hands = await Promise.all(players.map(async (_, seat) => (await table.look(seat)).view.hand));
  const packs = ['suspects', 'weapons', 'rooms'].map((pack) => BUILT_IN.clou[pack].map(({ name }) => name));
  const solution = packs.map((pack) => pack.find((card) => !hands.flat().includes(card)));
  for (const turn of [1, 2, 3, 4]) {
    const { waiting, seen } = await table.look(0);
    const { page, say } = players[waiting[0]];
    await seesMoves(page, seen);
    await button(page, say('clouTable.accuse')).click();
    const suspect = turn === 4 ? solution[0] : packs[0].find((card) => card !== solution[0]);
    for (const card of [suspect, ...solution.slice(1)]) {
      await page
        .getByRole('radio', { name: say(`card.${card}`) })
        .first()
        .press('Space');
    }
    await button(page, say('clouPicker.continue')).click();
    await button(page, say('clouPicker.yes')).click();
    await seesMoves(page, seen + 1);
  }
  expect((await table.look(0)).result.winner).not.toBeNull();
  for (const { page, say } of players) await sees(page.locator('main :visible'), say(`card.${solution[1]}`));
});

test('an English visit fetches no translation, and a choice from the menu outlasts the tab', async () => {
  const page = await openPage(browser, PHONE);
  const fetched = [];
  page.on('request', (request) => fetched.push(...(request.url().match(/language-[a-z]+/) ?? [])));
  await page.goto(server.url);
  await button(page, 'Language').click();
  await sees(page, 'model-made');
  expect(fetched).toEqual([]);
  await button(page, 'Français').click();
  await button(page, wordsIn('fr')('language.title')).waitFor();
  const another = await page.context().newPage();
  await another.goto(`${server.url}/daily`);
  await button(another, wordsIn('fr')('case.begin')).waitFor();
  expect(fetched).toEqual(['language-fr']);
});

test('a language chosen from the menu is spoken with no network, and one never used says why it cannot be', async () => {
  const site = await startSite();
  onTestFinished(site.stop);
  const page = await openPage(browser, { ...PHONE, serviceWorkers: 'allow' });
  const say = wordsIn('ja');
  await page.goto(site.url);
  await sees(page, /Ready to play offline/);
  await button(page, 'Language').click();
  await button(page, '日本語').click();
  await sees(page, say('home.lead'));
  site.unplug();
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
  await page.context().setOffline(true);

  await page.reload();
  await button(page, say('language.title')).click();
  await button(page, 'Polski').click();
  await sees(page, say('language.unreachable'));
});

test('the Enter that settles a word in an input method sends nothing', async () => {
  const page = await openPage(browser, { ...LAPTOP, locale: 'ja' });
  const say = wordsIn('ja');
  await page.goto(`${server.url}/play/clou`);
  await page.getByLabel(say('setupPage.yourName')).fill('Ann');
  await button(page, say('setupPage.withFriends')).click();
  const field = page.getByRole('textbox', { name: say('room.message'), exact: true });
  await field.focus();
  const keys = await page.context().newCDPSession(page);
  await keys.send('Input.imeSetComposition', { text: 'はんにん', selectionStart: 4, selectionEnd: 4 });
  await keys.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Enter', windowsVirtualKeyCode: 229 });
  await keys.send('Input.insertText', { text: '犯人' });
  await page.keyboard.press('Enter');
  await sees(page, '犯人');
  expect(await page.locator('body').innerText()).not.toContain('はんにん');
});

test.each(LANGUAGE_TAGS.filter((tag) => tag !== 'en-XA'))('no page in %s is wider than a phone', async (tag) => {
  const page = await openPage(browser, PHONE);
  const tooWide = [];
  for (const path of ['/', '/play/clou', '/rules/cthluedo', '/daily', '/party', '/games', '/editor', '/companion']) {
    await page.goto(`${server.url}${path}?lang=${tag}`);
    await page.locator('h1').first().waitFor({ state: 'attached' });
    const width = await page.evaluate(() => document.fonts.ready.then(() => document.documentElement.scrollWidth));
    if (width > PHONE.viewport.width) tooWide.push(path);
  }
  expect(tooWide).toEqual([]);
});
