import { afterAll, expect, onTestFinished, test } from 'vitest';
import { expectAccessible, openPage, PHONE } from '../support/browser.js';
import { button, eventually, handOf, movesSeen, sees } from '../support/game-night.js';
import { downloaded, finishGame, playSome, startGame } from '../support/local-play.js';
import { startServer } from '../support/server.js';
import { startSite } from '../support/site.js';
import { stage } from '../support/stage.js';

const { server, browser } = await stage();
const site = await startSite({ flags: ['--server', server.url] });
afterAll(site.stop);

const GAMES = `${site.url}?page=games`;
const linesOf = (page) => page.getByRole('list', { name: 'My games' }).getByRole('listitem');

async function choose(page, game: string, item: string) {
  await button(page, new RegExp(`^More for ${game},`))
    .first()
    .click();
  await page.getByRole('menuitem', { name: item }).click();
}

test('games are listed, shared, carried to another browser, played again and deleted', async () => {
  const page = await openPage(browser, PHONE);
  await startGame(page, site.url, 'Clou');
  await finishGame(page);
  await startGame(page, site.url, 'Cthluedo');
  await page.locator('[data-mine]').first().waitFor();
  await page.goto(GAMES);
  await eventually(() => linesOf(page).allInnerTexts()).toEqual([
    expect.stringMatching(/^Cthluedo.*On this device.*Resume/s),
    expect.stringMatching(/^Clou.*won.*Review/s),
  ]);
  expect(await page.getByRole('row', { name: /^Easy/ }).innerText()).toMatch(/^Easy\s+0 of 1\s+–$/);
  await expectAccessible(page);
  const file = await downloaded(page, button(page, 'Export everything'));
  await linesOf(page)
    .getByRole('link', { name: /Review/ })
    .click();
  const link = await page.getByLabel('Link that holds this game').inputValue();

  const other = await openPage(browser);
  await other.goto(link);
  await other.getByRole('heading', { name: 'Review: Clou' }).waitFor();
  expect(site.sent.filter(({ url }) => url.length > 200)).toEqual([]);
  await other.goto(link.slice(0, -200));
  await sees(other, 'This link is damaged');

  await other.goto(GAMES);
  await other
    .getByLabel('Import a file')
    .setInputFiles({ name: 'x.json', mimeType: 'text/plain', buffer: Buffer.from('[]') });
  await sees(other, 'Nothing was imported');
  await other.getByLabel('Import a file').setInputFiles(await file.path());
  await sees(other, 'Imported, with 2 new games');
  await linesOf(other)
    .getByRole('link', { name: /Resume/ })
    .click();
  await handOf(other).waitFor();
  await other.goto(`${site.url}?page=play/clou`);
  expect(await other.getByRole('radio', { name: 'Easy' }).isChecked()).toBe(true);

  await other.goto(GAMES);
  await choose(other, 'Clou', 'Rematch');
  await handOf(other).waitFor();
  await other.goBack();
  await choose(other, 'Cthluedo', 'Delete');
  await button(other.getByRole('dialog'), 'Delete').click();
  await other.getByText('Cthluedo', { exact: true }).nth(1).waitFor({ state: 'detached' });
  await other.reload();
  await eventually(() => linesOf(other).locator('b').allInnerTexts()).toEqual(['Clou', 'Clou']);
});

test('two tabs show one game', async () => {
  const page = await openPage(browser);
  await startGame(page, site.url, 'Clou');
  const second = await page.context().newPage();
  await second.goto(page.url());
  await playSome(second, 1);
  await playSome(page, 1);
  const seen = await movesSeen(page);
  await eventually(() => movesSeen(second)).toBeGreaterThanOrEqual(seen);
  await second.close();
  await playSome(page, 3);
});

test('friends pass one device round, or are led to the server with their edition', async () => {
  const page = await openPage(browser, PHONE);
  await page.goto(`${site.url}?page=play/custom`);
  await page.getByLabel('Open an edition file').setInputFiles('examples/accounts.yaml');
  await button(page, 'Play with friends').click();
  const toServer = await page.getByRole('link', { name: 'Go to the server' }).getAttribute('href');
  await expectAccessible(page);
  await button(page, 'Add someone on this device').click();
  await page.getByRole('dialog').getByRole('textbox', { name: /name/i }).fill('Bo');
  await page.keyboard.press('Enter');
  await button(page, /^Add a bot/).click();
  await button(page, 'Start').click();
  await sees(page, /Robin.* and .*Bo.* have not seen their cards/);
  await page.reload();
  await sees(page, /Robin.* and .*Bo.* have not seen their cards/);

  await page.goto(toServer);
  await page.getByRole('heading', { name: 'Murder at Accounts' }).waitFor();
  expect(page.url()).toBe(`${server.url}/play/custom`);
});

test('an edition goes from the maker to another browser in a link, and to its own puzzles', async () => {
  const page = await openPage(browser, PHONE);
  await page.goto(`${site.url}?page=editor`);
  await page.getByLabel(/^Open/).first().setInputFiles('examples/accounts.yaml');
  await sees(page, /Accounts/);
  await button(page, 'Menu').click();
  await page.getByRole('menuitem', { name: 'Share as a link' }).click();
  const link = await page.getByLabel('Link to this edition').inputValue();
  await page.getByRole('link', { name: 'Solve puzzles made from this edition' }).click();
  await page.getByRole('heading', { name: /Murder at Accounts/ }).waitFor();

  const other = await openPage(browser, PHONE);
  await other.goto(link);
  await other.getByRole('heading', { name: 'Murder at Accounts' }).waitFor();
  await button(other, 'Start').click();
  await handOf(other).waitFor();
});

test('a full disk is explained, and the game goes on', async () => {
  const page = await openPage(browser, PHONE);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Storage.overrideQuotaForOrigin', { origin: new URL(site.url).origin, quotaSize: 1 });
  await startGame(page, site.url, 'Clou');
  await page.getByRole('alert').getByText('storage is full').waitFor();
  await button(page.getByRole('alert'), 'Close').click();
  await playSome(page, 2);
});

test('an older browser gets a sentence', async () => {
  const page = await openPage(browser);
  await page.addInitScript(() => Reflect.deleteProperty(window, 'structuredClone'));
  await page.goto(site.url);
  expect(await page.locator('body').innerText()).toMatch(/^This browser is too old.*newer\.$/);
});

test("a server's password is asked for until it is right, and then remembered", async () => {
  const locked = await startServer('--password', 'rosebud');
  onTestFinished(locked.stop);
  const page = await openPage(browser);
  await page.goto(`${locked.url}/play/clou`);
  await button(page, 'Start').click();
  for (const [asked, typed] of [
    [/asks for a password/, 'sledge'],
    [/not this server.s password/, 'rosebud'],
  ] as const) {
    await sees(page, asked);
    await page.getByLabel('Password', { exact: true }).fill(typed);
    await page.keyboard.press('Enter');
  }
  await handOf(page).waitFor();
  await startGame(page, locked.url, 'Clou');
  await page.goto(`${locked.url}/games`);
  await eventually(() => linesOf(page).filter({ hasText: 'On the server' }).count()).toBe(2);
});
