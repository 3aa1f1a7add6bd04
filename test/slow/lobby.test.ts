import type { Locator, Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { expectAccessible, LAN_HOST, openPage, PHONE, ZOOMED } from '../support/browser.js';
import { afterGame, button, eventually, handOf, sees, tabTo } from '../support/game-night.js';
import { stage } from '../support/stage.js';

const { server, browser } = await stage();

const seatNames = (page: Page) => page.getByRole('list', { name: 'Seats, clockwise' }).locator('bdi').allTextContents();

async function hostLobby(page: Page, origin: string, game = 'clou') {
  await page.goto(`${origin}/play/${game}`);
  await page.getByLabel('Your name').fill('Ann');
  await button(page, 'Play with friends').click();
  return page.getByLabel('Link', { exact: true }).inputValue();
}

async function takeSeat(page: Page, name: string) {
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Take a seat').click();
  await sees(page, 'Waiting for Ann to start');
}

async function recordOf(page: Page) {
  await button(page, 'More').waitFor();
  return (await fetch(`${server.url}/api/tables/${page.url().split('/').at(-1)}/record`)).json();
}

async function finish(page: Page) {
  await button(page, 'Menu').click();
  await button(page.getByRole('dialog'), 'Let a bot finish for me').click();
  await button(page, 'Let it finish').click();
}

test('a family plays over plain HTTP with a TV, and the rematch carries everyone over', async () => {
  const origin = `http://${LAN_HOST}:${server.port}`;
  const [ann, bo, tv] = [await openPage(browser), await openPage(browser, PHONE), await openPage(browser)];
  const link = await hostLobby(ann, origin);
  const code = link.replace(`${origin}/j/`, '');
  expect(code).toMatch(/^\w{6}$/);
  expect(await ann.evaluate(() => isSecureContext)).toBe(false);
  await button(ann, 'Copy').click();
  await sees(ann, 'Copied.');
  await tv.goto(`${origin}/tv/${code}`);

  await bo.goto(origin);
  await bo.getByLabel('Table code').fill(code.toLowerCase());
  await button(bo, 'Join').click();
  expect(await bo.getByRole('radio', { name: 'Otto Iris, taken' }).isDisabled()).toBe(true);
  await bo.getByRole('radio', { name: 'Dolly Zoom' }).check();
  await bo.getByLabel('Month').selectOption('February');
  await bo.getByLabel('Day', { exact: true }).selectOption('29');
  await expectAccessible(bo);
  await takeSeat(bo, '<b>Bo</b>');
  await bo.getByLabel('Message', { exact: true }).fill('<img src=x> hello');
  await button(bo, 'Send').click();
  await ann.getByRole('region', { name: 'Messages' }).getByText('<b>Bo</b>: <img src=x> hello').waitFor();

  await button(ann, 'Add a bot').click();
  for (const fold of ['More settings', 'Starting doors', 'Where the weapons begin', 'House rules']) {
    await ann.getByText(fold, { exact: true }).click();
  }
  const [door] = await ann.getByLabel('Ann starts at').selectOption({ index: 1 });
  await ann.getByLabel('The Clap').selectOption('Wardrobe');
  await ann.getByRole('switch', { name: /^Suggest when summoned/ }).click();
  await eventually(() => seatNames(tv)).toEqual(['Ann', '<b>Bo</b>', 'Axel']);
  await expectAccessible(ann);
  await expectAccessible(tv);
  await button(ann, 'Start').click();

  await eventually(() => bo.title()).toMatch(/Your turn/);
  await button(bo, 'Roll').click();
  await bo.getByRole('group', { name: 'Choices' }).getByRole('button').first().waitFor();
  await handOf(ann).waitFor();
  expect(await ann.title()).not.toMatch(/Your turn/);
  await tv.locator('main[data-seen]').getByText(code).waitFor();
  expect(await handOf(tv).count()).toBe(0);
  await expectAccessible(tv);

  await finish(ann);
  await finish(bo);
  const record = await recordOf(ann);
  expect(await ann.getByRole('log', { name: 'Table news' }).innerText()).toBe('');
  await (await afterGame(bo, 'Review the game')).click();
  await bo.waitForURL(/\?seat=1$/);
  await bo.goBack();
  await button(bo, 'More').waitFor();
  expect(record.rules).toEqual({ suggestWhenSummoned: true });
  expect(record.moves[0]).toMatchObject({ first: 1, weapons: { 'The Clap': 'Wardrobe' } });
  expect(record.moves[0].starts[0]).toBe(door);

  const old = ann.url();
  await button(ann, 'Play again').click();
  await ann.waitForURL((url) => url.href !== old);
  await bo.waitForURL(ann.url());
  await tv.waitForURL(`${ann.url()}/tv`);
  await bo.getByRole('tab', { name: 'Cards' }).waitFor();
});

test('the lobby works by keyboard alone', async () => {
  const page = await openPage(browser, ZOOMED);
  const press = async (control: Locator, key = 'Enter') => {
    await tabTo(page, control);
    await page.keyboard.press(key);
  };
  const keepsFocus = () => eventually(() => page.evaluate(() => document.activeElement !== document.body)).toBe(true);
  await page.goto(server.url);
  await press(page.getByRole('link', { name: 'Play Cthluedo' }));
  await tabTo(page, page.getByLabel('Your name'));
  await page.keyboard.type('Ann');
  await press(button(page, 'Play with friends'));
  await sees(page, 'Only this computer can open the link');
  await sees(page, 'npm start -- --lan');

  await press(button(page, 'Add a bot'));
  await page.keyboard.press('Enter');
  await press(button(page, 'Add someone on this device'));
  await page.getByRole('dialog').waitFor();
  await page.keyboard.type('Bo');
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await press(button(page, 'Move Ann down'));
  await eventually(() => seatNames(page)).toEqual(['Axel', 'Ann', 'Bolt', 'Bo']);
  await page.keyboard.press('Enter');
  await eventually(() => seatNames(page)).toEqual(['Axel', 'Bolt', 'Ann', 'Bo']);

  await press(button(page, 'Change or remove Axel'));
  await expectAccessible(page);
  await press(button(page, 'Remove'));
  await eventually(() => seatNames(page)).toEqual(['Bolt', 'Ann', 'Bo']);
  await keepsFocus();
  await press(page.getByRole('radio', { name: /^The wild hunt/ }), 'ArrowLeft');
  await page.getByRole('radio', { name: /^As written/, checked: true }).waitFor();
  await press(page.getByText('More settings'));
  await press(page.getByText('Clocks, help and speed'));
  await expectAccessible(page);
  await press(button(page, 'Start'));
  await page.locator('main[data-seen]').waitFor();
  await keepsFocus();
});

test('the host brings an edition and removes a guest; a host who leaves is replaced; a second table opens', async () => {
  const [ann, bo] = [await openPage(browser), await openPage(browser)];
  await bo.goto(await hostLobby(ann, server.url, 'cthluedo'));
  await takeSeat(bo, 'Bo');
  await button(ann, 'Change or remove Bo').click();
  await button(ann, 'Remove').click();
  await sees(bo, 'You no longer have a seat');

  await ann.getByText('More settings').click();
  await ann.getByText('Change the edition').click();
  await ann.getByLabel('Open an edition file').setInputFiles({
    name: 'office.yaml',
    mimeType: 'text/yaml',
    buffer: Buffer.from(
      'format: 1\ngame: clou\ntitle: Murder at Accounts\nsuspects: [Priya, Tom, Wen]\n' +
        'weapons: [Stapler, Coffee, Lanyard]\nrooms: [Lobby, Kitchen, Archive, Roof]\n',
    ),
  });
  await bo.getByRole('radio', { name: 'Wen', exact: true }).check();
  await takeSeat(bo, 'Bo');

  await button(ann, 'Change or remove Ann').click();
  await button(ann, 'Leave the table').click();
  await button(bo, 'Start').waitFor();
  await button(ann, 'Another table with this edition').click();
  await ann.waitForURL((url) => url.href !== bo.url());
  await sees(ann, '0 of 3 seats taken');
  await ann.getByRole('heading', { name: 'Murder at Accounts' }).waitFor();
});
