import { afterAll, expect, it } from 'vitest';
import { launchBrowser, openPage } from '../support/browser.js';
import { fixture, serverOn } from './released.js';

const storage = JSON.parse(fixture('release-1/storage.json'));
const tables = JSON.parse(fixture('database-2/tables.json'));
const [server, browser] = await Promise.all([serverOn('database-2'), launchBrowser()]);
afterAll(() => Promise.all([browser.close(), server.stop()]));

/** A browser that holds every key that the release stored. */
async function returningBrowser() {
  const localStorage = Object.entries(storage).map(([name, value]) => ({ name, value: JSON.stringify(value) }));
  const page = await openPage(browser, {
    viewport: { width: 1440, height: 900 },
    serviceWorkers: 'block',
    storageState: { cookies: [], origins: [{ origin: server.url, localStorage }] },
  });
  page.setDefaultTimeout(30_000);
  const role = (kind, name) => page.getByRole(kind, { name, exact: true }).first();
  return { page, role, go: (path) => page.goto(server.url + path) };
}

const eventually = (read) => expect.poll(read, { timeout: 30_000 });
/** Names may come to be wrapped in marks of direction, and apostrophes to be curled. */
const plain = (text) =>
  text
    .replace(/[\u2066-\u2069]/g, '')
    .replaceAll('’', "'")
    .replace(/\s+/g, ' ');

async function readsChat(page, { chat }) {
  const shown = async () => plain(await page.getByRole('region', { name: 'Messages' }).innerText());
  for (const { from, text } of chat) await eventually(shown).toContain(from ? `${from}: ${text}` : text);
}

it('keeps its name, bot level, own edition and draft', async () => {
  const { page, role, go } = await returningBrowser();
  await go('/play/custom');
  await page.getByText('Murder at Accounts').first().waitFor();
  expect(await role('textbox', 'Your name').inputValue()).toBe('Annabel');
  expect(await page.getByRole('radio', { name: /^Hard\b/ }).isChecked()).toBe(true);
  await go('/editor');
  expect(await role('textbox', 'Weapons').inputValue()).toBe('Ladle\nWhisk\nSieve');
});

it("keeps the companion's set-up, game, half-entered turn, notes and history", async () => {
  const { page, role, go } = await returningBrowser();
  await go('/companion');
  expect(await page.getByLabel('Player 2', { exact: true }).inputValue()).toBe('Bodil');
  await page.getByRole('button', { name: /^(Cancel|Back to the game)/ }).click();
  await role('heading', 'Turn 6').waitFor();
  await role('button', 'Suspect Professor Plum').waitFor();
  await role('tab', 'Notes').click();
  expect(await page.getByLabel('Your notes').inputValue()).toBe('Cy hums when bluffing');
  await role('button', 'Undo').click();
  await role('heading', 'Turn 5').waitFor();
});

it('keeps its seats, unsent notes, switches and shared device, and shows what each table said', async () => {
  const { page, role, go } = await returningBrowser();
  const links = (name) => page.locator(`a[href$="/t/${tables[name].table}"]`);
  await go('/');
  await links('lobby').waitFor();
  expect(await links('running Cthluedo').count()).toBe(0);

  await links('running Clou').click();
  await role('tab', 'Notes').click();
  await eventually(() => page.getByLabel('Your notes').inputValue()).toBe('Written in a tunnel');
  await page.getByRole('tab', { name: /^Chat/ }).click();
  await readsChat(page, tables['running Clou']);
  await role('button', 'Menu').click();
  expect(await page.getByLabel('Chime when it is my turn').isChecked()).toBe(false);
  await role('button', 'Keys').click();
  expect(await page.getByLabel('Single-key shortcuts').isChecked()).toBe(false);

  await go(`/t/${tables['running Cthluedo'].table}`);
  await role('button', 'I am Ann').waitFor();
  await go(`/t/${tables.lobby.table}`);
  await readsChat(page, tables.lobby);
  for (const name of ['finished Cthluedo', 'closed']) {
    await go(`/t/${tables[name].table}`);
    await page.getByRole('tab', { name: /^Chat/ }).click();
    await readsChat(page, tables[name]);
  }
});

it('does not reload an outdated page again, if it has only just done so', async () => {
  const { page, go } = await returningBrowser();
  let loads = 0;
  await page.clock.setFixedTime(storage['foulplay.reloaded.v1'] + 1000);
  page.on('request', (request) => request.isNavigationRequest() && loads++);
  await page.addInitScript(() => {
    const outdate = () => document.querySelector('meta[name="build"]')?.setAttribute('content', 'outdated');
    new MutationObserver(outdate).observe(document, { childList: true, subtree: true });
  });
  await go('/');
  // The list comes over the socket, after the greeting that tells the page that it is outdated.
  await page.getByRole('heading', { name: 'Your unfinished games' }).waitFor();
  expect(loads).toBe(1);
});
