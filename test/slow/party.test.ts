import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { orThrow } from '../../src/core/refusal.js';
import { expectAccessible, openPage, PHONE } from '../support/browser.js';
import { Client } from '../support/clients.js';
import { button, eventually, handOf, movesSeen, sees } from '../support/game-night.js';
import { stage } from '../support/stage.js';
import { actionsOf } from '../support/table.js';

const TV = { viewport: { width: 1280, height: 720 } };
const { server, browser } = await stage();

function connect() {
  const client = new Client(server.url);
  onTestFinished(() => client.close());
  return client;
}

const ask = async (client, act, details = {}) =>
  orThrow(await client.insist({ type: 'party', asked: { act, ...details } }));

async function phoneOf(code: string, name: string) {
  const page = await openPage(browser, PHONE);
  await page.goto(`${server.url}/j/${code}`);
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Join the party').click();
  await page.getByLabel('Your name').waitFor({ state: 'detached' });
  return page;
}

async function tvOf(code: string) {
  const page = await openPage(browser, TV);
  await page.goto(`${server.url}/tv/${code}`);
  await sees(page, code);
  return page;
}

async function openNotes(page: Page) {
  for (const name of ['Notebook', 'Notes']) await page.getByRole('tab', { name, exact: true }).click();
}

/** Guests with no browser. */
async function crowd(code: string, names: string[]) {
  const clients = [];
  for (const name of names) {
    const client = connect();
    await client.open(orThrow(await client.insist({ type: 'find', code })).table);
    orThrow(await client.insist({ type: 'attend', name }));
    clients.push(client);
  }
  return clients;
}

async function organise(edition: string, plan: object) {
  const organiser = connect();
  const party = { rounds: 1, minutes: 20, ...plan };
  const { table, tickets } = orThrow(await organiser.insist({ type: 'create', edition, players: [], party }));
  await organiser.open(table, [tickets[0].token]);
  return { organiser, code: organiser.mirror.info.code };
}

const numbered = (count: number) => Array.from({ length: count }, (_, index) => `Guest ${index + 1}`);
const expectNoScrolling = async (tv: Page) =>
  expect(await tv.evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBe(0);

test('teams: one phone proposes, the captain confirms, and they share a notebook and a chat', async () => {
  const { organiser, code } = await organise('clou', { form: 'teams', seats: 2 });
  const [tv, ann, bo] = [await tvOf(code), await phoneOf(code, 'Ann'), await phoneOf(code, 'Bo')];
  await button(bo, 'Join team Alpha').click();
  await tv.getByRole('region', { name: 'Team Alpha' }).getByText('Bo').waitFor();
  await expectAccessible(bo);
  const [rival] = await crowd(code, ['Cy']);
  await ask(organiser, 'deal', { round: 0 });
  await sees(tv, 'Captain: Ann');
  await rival.until(() => rival.game);
  // Who goes first is drawn by lot. A wrong accusation would end a game of two, so the rival walks.
  while (rival.game.view.turn === 1) {
    const { seen, options } = rival.game;
    const move = options.find(({ type, square }) => square || type === 'roll' || type === 'end');
    orThrow(await rival.insist({ type: 'move', key: `${seen}`, seen, move }));
    await rival.until(() => rival.game.seen > seen);
  }

  await sees(bo, 'The captain in this round is Ann.');
  const before = await movesSeen(bo);
  await button(actionsOf(bo), 'Roll').click();
  await sees(ann, 'Proposed by Bo');
  expect(await movesSeen(ann)).toBe(before);
  await expectAccessible(ann);
  await button(ann, 'Confirm: Throw the dice').click();
  await eventually(() => movesSeen(tv)).toBeGreaterThan(before);

  for (const page of [ann, bo]) await openNotes(page);
  await bo.getByPlaceholder('Your whole team reads').fill('They hold the rope');
  await eventually(() => ann.getByRole('textbox').inputValue()).toBe('They hold the rope');
  for (const page of [ann, bo]) await page.getByRole('tab', { name: /^Chat/ }).click();
  await bo.getByLabel('Message', { exact: true }).fill('Head north');
  await button(bo, 'Send').click();
  await sees(ann, 'Bo, to the team: Head north');
  await bo.getByRole('radio', { name: 'Everyone' }).check();
  await bo.getByLabel('Message', { exact: true }).fill('Good luck');
  await button(bo, 'Send').click();
  await sees(tv, 'Good luck');
  await rival.until(() => rival.mirror.chat.length > 0);
  expect(rival.mirror.chat.map(({ text }) => text)).toEqual(['Good luck']);
  expect([await handOf(tv).count(), await tv.getByText('Head north').count()]).toEqual([0, 0]);
});

test('audience: a latecomer keeps notes, reacts and guesses, and the finale ranks them', async () => {
  const { organiser, code } = await organise('clou', { form: 'audience', seats: 2 });
  const players = await crowd(code, ['Ann', 'Bo']);
  const tv = await tvOf(code);
  await ask(organiser, 'deal', { round: 0 });
  const phone = await phoneOf(code, 'Cy');
  const cheered = sees(tv, 'Bravo! Cy');
  await button(phone, 'Bravo!').click();
  await cheered;
  await openNotes(phone);
  await phone.getByRole('textbox').fill('Watch Ann');

  const { suspects, weapons, rooms } = organiser.mirror.edition;
  const held = players.flatMap(({ game }) => game.view.hand);
  const [suspect, weapon, room] = [suspects, weapons, rooms].map(
    (pack) => pack.find(({ name }) => !held.includes(name)).name,
  );
  await button(phone, 'Guess the solution').click();
  for (const [label, name] of Object.entries({ Who: suspect, 'With what': weapon, Where: room })) {
    await phone.getByLabel(label, { exact: true }).selectOption(name);
  }
  await expectAccessible(phone);
  await button(phone, 'Lock it in').click();
  await sees(tv, 'Guesses locked in: 1 of 1');
  await phone.reload();
  await sees(phone, `Your secret guess: ${suspect}`);
  await openNotes(phone);
  await eventually(() => phone.getByRole('textbox').inputValue()).toBe('Watch Ann');

  const { turn: by } = players[0].game.view;
  const move = { by, type: 'accuse', suspect, weapon, room };
  orThrow(await players[by].insist({ type: 'move', key: 'last', seen: players[by].game.seen, move }));
  await tv.getByRole('list', { name: 'The podium' }).getByText('Cy').waitFor();
  await sees(phone, 'Right, in round 1');
  await expectAccessible(phone);
});

test('tournament: the organiser runs fifty guests from a phone to the podium, and downloads the results', async () => {
  const phone = await openPage(browser, PHONE);
  await phone.goto(server.url);
  await phone.getByRole('link', { name: /^Throw a party/ }).click();
  await phone.getByLabel('How many guests?').fill('50');
  expect(await phone.getByRole('radio', { name: /^Tournament \(suggested for 50 guests/ }).isChecked()).toBe(true);
  await phone.getByRole('group', { name: 'Rounds' }).getByRole('radio', { name: '2' }).check();
  await expectAccessible(phone);
  await button(phone, 'Open the party').click();
  await phone.getByLabel('Your name').fill('=Ann');
  await button(phone, 'Join the party').click();
  const code = (await phone.getByLabel('Link', { exact: true }).first().inputValue()).slice(-6);
  const tv = await tvOf(code);
  await crowd(code, numbered(49));
  await sees(tv, '50 guests');
  await expectNoScrolling(tv);

  await button(phone, 'Start round 1').click();
  await phone
    .locator('main[data-seen]')
    .getByText(/^Table \d+ · Round 1 of 2$/)
    .waitFor();
  await tv.getByRole('region', { name: 'Table 10' }).waitFor();
  await tv
    .getByRole('timer')
    .getByText(/19:\d\d/)
    .waitFor();
  await expectNoScrolling(tv);
  await expectAccessible(tv);
  await button(phone, 'Menu').click();
  await button(phone, 'Ring the bell now').click();
  await button(phone.getByRole('dialog', { name: 'Ring the bell now' }), 'Ring the bell now').click();
  await sees(tv, 'After round 1 of 2');
  expect(await tv.getByRole('list', { name: 'Standings' }).getByRole('listitem').count()).toBe(50);
  await expectNoScrolling(tv);

  await phone.reload();
  await button(phone, 'Go to the podium').click();
  await button(phone.getByRole('dialog'), 'Go to the podium').click();
  await tv.getByRole('list', { name: 'The podium' }).waitFor();
  await expectNoScrolling(tv);
  const [saved] = await Promise.all([
    phone.waitForEvent('download'),
    button(phone, 'Download the results (CSV)').click(),
  ]);
  const lines = readFileSync(await saved.path(), 'utf8')
    .trim()
    .split('\r\n');
  expect([lines[0], lines.length]).toEqual(['"Rank","Name","Points","Wins","Round 1"', 51]);
  expect(lines.filter((line) => line.includes(`,"'=Ann",`))).toHaveLength(1);
});
