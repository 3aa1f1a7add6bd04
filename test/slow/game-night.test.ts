import { expect, test } from 'vitest';
import { expectAccessible, openPage, PHONE } from '../support/browser.js';
import { button, deviceAt, eventually, handOf, sees, stageTable } from '../support/game-night.js';
import { stage } from '../support/stage.js';

const { server, browser } = await stage();

test('a chat draft outlasts its tab, and the host mutes and removes a guest', async () => {
  const { links } = await stageTable(server.url, { edition: 'clou', people: 2 });
  const [ann, bo] = [await deviceAt(browser, [links[0]], PHONE), await deviceAt(browser, [links[1]])];
  const tab = (name: RegExp) => bo.getByRole('tab', { name }).first().click();
  const field = bo.getByLabel('Message', { exact: true });
  await tab(/^Chat/);
  await field.fill('Something rude');
  await tab(/^Notebook/);
  await tab(/^Chat/);
  expect(await field.inputValue()).toBe('Something rude');
  await button(bo, 'Send').click();

  await button(ann, 'Menu').click();
  await button(ann, 'Mute').click();
  await sees(bo, 'The host has muted you.');
  expect(await bo.getByText('Something rude').count()).toBe(0);
  await button(ann, 'Remove').click();
  await expectAccessible(ann);
  await button(ann.getByRole('dialog', { name: 'Remove Bo?' }), 'Remove').click();
  await sees(bo, /ask the host to open the menu, press Re-invite/);
  expect(await handOf(bo).count()).toBe(0);
});

test('a tap on a dead link is acknowledged, and made when the link returns', async () => {
  const { links } = await stageTable(server.url, { edition: 'clou', people: 2 });
  const page = await openPage(browser);
  let dead = false;
  await page.routeWebSocket(/socket\.io/, (line) => {
    const upstream = line.connectToServer();
    dead = false;
    line.onMessage((message) => dead || upstream.send(message));
  });
  await page.goto(links[0]);
  await handOf(page).waitFor();
  dead = true;
  await page.locator('[data-action=roll]').click();
  await sees(page, /sending/i);
  expect(dead).toBe(true);
  await sees(page, /You threw/);
  await eventually(() => page.getByText(/sending/i).count()).toBe(0);
});

test('a look at the cards on a shared device holds the bots only until the curtain lifts', async () => {
  const { links } = await stageTable(server.url, { edition: 'cthluedo', people: 3 });
  const page = await openPage(browser);
  const holds: boolean[] = [];
  page.on('websocket', (socket) =>
    socket.on('framesent', ({ payload }) => {
      if (payload.includes('"hold"')) holds.push(payload.includes('true'));
    }),
  );
  for (const link of links) {
    await page.goto(link);
    await page.waitForURL((url) => url.hash === '');
  }
  await page.reload();
  await button(page, 'Pass the device').click();
  await button(page, 'I am Ann').click();
  await eventually(async () => holds).toEqual([true, false]);
});
