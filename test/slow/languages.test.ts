import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { BUILT_IN } from '../../src/edition/built-in.js';
import { openPage, PHONE } from '../support/browser.js';
import { root } from '../support/cli.js';
import { button, sees, seesMoves } from '../support/game-night.js';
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
