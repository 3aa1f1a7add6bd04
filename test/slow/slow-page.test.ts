import { expect, onTestFinished, test } from 'vitest';
import { findChromium } from '../../scripts/chromium.mjs';
import { expectAccessible, LAN_HOST, launchBrowser, openPage, PHONE } from '../support/browser.js';
import { call } from '../support/clients.js';
import { button, deviceAt, movesSeen, sees, stageTable, untilBoMustShow } from '../support/game-night.js';
import { eventually, serverForTest } from '../support/hosting.js';
import { stage } from '../support/stage.js';
import { storedRows } from '../support/stored-rows.js';
import { actionsOf, choicesOf } from '../support/table.js';

const { server, browser } = await stage();

const SLOW = { edition: 'clou', people: 2, settings: { slow: true } } as const;
const toggle = (page, name) => page.getByRole('switch', { name });

async function whileAway(page) {
  await button(page, 'Menu').click();
  await button(page.getByRole('dialog'), 'While I am away').click();
}

test('a game is adjourned, an order answers for someone who has left, and the asker gets a recap', async () => {
  const { id, links, address } = await stageTable(server.url, {
    edition: 'clou',
    people: 2,
    rehearse: untilBoMustShow,
  });
  const [ann, bo] = [await deviceAt(browser, [links[0]]), await deviceAt(browser, [links[1]], PHONE)];
  await button(ann, 'Menu').click();
  await toggle(ann, /^Adjourn/).click();
  await sees(bo, 'This is now a slow game');
  await eventually(() => bo.getByRole('timer').first().innerText(), 60_000).toBe('23 hrs');
  const asked = await movesSeen(ann);
  await ann.goto(server.url);

  await whileAway(bo);
  await toggle(bo, /^Show a card for me/).click();
  const cards = bo.getByRole('list', { name: /^Cards, the first/ }).getByRole('listitem');
  await cards.first().waitFor();
  const [, second] = await cards.allInnerTexts();
  await button(cards.nth(1), /sooner$/).click();
  await eventually(() => cards.first().innerText(), 60_000).toBe(second);
  await expectAccessible(bo);
  await bo.keyboard.press('Escape');
  await sees(bo, /Your standing order will answer|Your turn/);
  await bo.goto(`${server.url}/games`);
  await sees(bo, 'Resume');
  // It is not Bo's turn until the order has been played, which it may be on any beat.
  const called = await bo.getByText('Your turn').count();
  const { seen } = (await call(`${server.url}/api/tables/${id}`)).body;
  expect(called).toBeLessThanOrEqual(seen - asked);

  // A live table holds no answer back, which spares this test the wait.
  const host = await deviceAt(browser, [links[0]]);
  await button(host, 'Carry on').click();
  await button(host, 'Menu').click();
  await toggle(host, /^Slow game/).click();
  await eventually(() => movesSeen(host)).toBeGreaterThan(asked);
  await toggle(host, /^Adjourn/).click();
  await sees(host, 'This is now a slow game');

  await ann.goto(address);
  const recap = ann.getByRole('dialog', { name: 'Since your last visit' });
  await recap.waitFor();
  expect(await recap.getByRole('listitem').allInnerTexts()).toEqual([
    expect.stringMatching(/^Bo showed you a card: /),
    "Bo's turn.",
  ]);
  await expectAccessible(ann);
  await button(recap, 'Carry on').click();
  await ann.reload();
  await actionsOf(ann).waitFor();
  expect(await recap.count()).toBe(0);
});

test('an answer by hand is taken at once, and held', async () => {
  const { links } = await stageTable(server.url, { ...SLOW, settings: {}, rehearse: untilBoMustShow });
  const [ann, bo] = [await deviceAt(browser, [links[0]]), await deviceAt(browser, [links[1]], PHONE)];
  await button(ann, 'Menu').click();
  await toggle(ann, /^Adjourn/).click();
  await sees(bo, 'This is now a slow game');
  await choicesOf(bo).first().click();
  await sees(bo, 'Your answer is in');
  await bo.reload();
  await sees(bo, 'Your answer is in');
});

test('the page says why push cannot work on plain HTTP, or on an iPhone that has not installed it', async () => {
  const { links } = await stageTable(server.url, SLOW);
  const onLan = await deviceAt(browser, [links[0].replace('127.0.0.1', LAN_HOST)], PHONE);
  await whileAway(onLan);
  await sees(onLan, 'Notifications need an https address');
  expect(await toggle(onLan, /^Notify me/).isDisabled()).toBe(true);

  const iPhone = await openPage(browser, { ...PHONE, userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 17_0)' });
  await iPhone.addInitScript(() => Reflect.deleteProperty(window, 'PushManager'));
  await iPhone.goto(links[0]);
  await whileAway(iPhone);
  await sees(iPhone, 'Add to Home Screen');
});

test('push is switched on and off, and the worker shows what arrives', async () => {
  const { url, data } = await serverForTest('--push-host', 'push.invalid');
  const { links, id } = await stageTable(url, { ...SLOW, settings: { slow: true, turnClock: null } });
  const whole = await launchBrowser({ executablePath: findChromium({ whole: true }) });
  onTestFinished(() => whole.close());
  const page = await openPage(whole, { serviceWorkers: 'allow', permissions: ['notifications'] });
  // The browser's own would register with its maker. Nothing falls due at this table, so nothing is sent.
  await page.addInitScript(() => {
    const keys = { p256dh: 'B'.repeat(87), auth: 'A'.repeat(22) };
    const made = async () => ({ endpoint: 'https://push.invalid/a', toJSON: () => ({ keys }) });
    Object.assign(PushManager.prototype, { subscribe: made, getSubscription: made });
  });
  await page.goto(links[0]);
  await whileAway(page);
  await toggle(page, /^Notify me/).click();
  const isStored = () => storedRows(data, 'tables')[0].state.includes('push.invalid');
  await eventually(isStored, 60_000).toBe(true);

  const devtools = await page.context().newCDPSession(page);
  const heard = new Promise((resolve) => devtools.on('ServiceWorker.workerRegistrationUpdated', resolve));
  await devtools.send('ServiceWorker.enable');
  const [{ registrationId }] = (await heard).registrations;
  const notice = { table: id, title: 'Clou', body: 'Ann, it is your turn.', lang: 'en' };
  await devtools.send('ServiceWorker.deliverPushMessage', {
    origin: url,
    registrationId,
    data: JSON.stringify(notice),
  });
  const shown = () =>
    page.evaluate(async () => {
      const notifications = await (await navigator.serviceWorker.ready).getNotifications();
      return notifications.map(({ title, body, data }) => [title, body, data]);
    });
  await eventually(shown).toEqual([['Clou', notice.body, `t/${id}`]]);

  await toggle(page, /^Notify me/).click();
  await eventually(isStored).toBe(false);
});
