import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { boardGeometry } from '../../src/art/geometry.js';
import { roomOf } from '../../src/board/board.js';
import { range } from '../../src/core/lists.js';
import { BUILT_IN } from '../../src/edition/built-in.js';
import type { ClouView } from '../../src/games/clou/rules/types.js';
import type { CthluedoView } from '../../src/games/cthluedo/rules/types.js';
import type { Option, SeatMove } from '../../src/games/registries/types.js';
import { describeEvent } from '../../src/games/registries/wording.js';
import { expectAccessible, LAPTOP, openPage, PHONE, ZOOMED } from '../support/browser.js';
import {
  button,
  deviceAt,
  eventually,
  handOf,
  movesSeen,
  sees,
  seesMoves,
  stageTable,
  viewOf,
} from '../support/game-night.js';
import { NAMES } from '../support/names.js';
import { stage } from '../support/stage.js';
import { actionsOf, byMouse, choicesOf, dealTable, pickFirstCards, revealOf } from '../support/table.js';

const { server, browser } = await stage();

const focused = (page: Page) => page.evaluate(() => document.activeElement?.textContent);
const choose = (page: Page, name: string) => page.getByRole('radio', { name }).check();
const prompted = (page: Page, text: string) =>
  actionsOf(page).locator('[data-part=prompt]', { hasText: text }).waitFor();

const namesOf = (pack: readonly { name: string }[]) => pack.map(({ name }) => name);

/** The notebook's rows that can be read without scrolling. */
function rowsInView(page: Page) {
  return page.locator('tbody th[scope=row]').evaluateAll((heads) =>
    heads.flatMap((head) => {
      const { x, y, height } = head.getBoundingClientRect();
      return head.contains(document.elementFromPoint(x + 9, y + height / 2)) ? head.textContent : [];
    }),
  );
}

function intoARoom(options: readonly Option[]) {
  const plain = options.filter(({ type }) => ['roll', 'move', 'end'].includes(type));
  return (plain.find((option) => 'room' in option) ?? plain[Math.floor(plain.length / 2)]) as SeatMove;
}

async function clouAtAnnsTurn(device = LAPTOP) {
  const table = await dealTable(server.url, 'clou', { people: 2 });
  await table.playUntil(({ view }) => view.turn === 0);
  return { table, page: await deviceAt(browser, [table.linkFor(0)], device) };
}

test('an accusation that is cancelled changes nothing, and one that is right wins', async () => {
  const { table, page } = await clouAtAnnsTurn(ZOOMED);
  const before = await table.look(0);
  await page.keyboard.press('a');
  await pickFirstCards(page, byMouse);
  await expectAccessible(page);
  await button(page, 'Continue').dblclick();
  await button(page, 'Yes, accuse').waitFor();
  await expectAccessible(page);
  await button(page, 'Cancel').click();
  expect(await focused(page)).toBe('Accuse');
  expect(await table.look(0)).toEqual(before);

  const dealt = [before, await table.look(1)].flatMap(({ view }) => (view as ClouView).hand);
  const { suspects, weapons, rooms } = BUILT_IN.clou;
  const solution = [...suspects, ...weapons, ...rooms].filter(({ name }) => !dealt.includes(name));
  await page.keyboard.press('Enter');
  for (const { name } of solution) await choose(page, name);
  await button(page, 'Continue').click();
  await button(page, 'Yes, accuse').click();
  await revealOf(page).getByRole('heading', { name: 'You win!' }).waitFor();
  expect(await revealOf(page).locator('dd > *').allTextContents()).toEqual(dealt);
  await expectAccessible(page);
});

test('the keys work, say why an action is not available, and can be turned off', async () => {
  const { table, page } = await clouAtAnnsTurn(ZOOMED);
  await page.keyboard.press('s');
  await actionsOf(page).getByRole('alert').getByText(/room/).waitFor();
  await expectAccessible(page);

  await page.keyboard.press('w');
  expect(await focused(page)).toMatch(/^You \(.+\) are on [A-Z]\d+, at the door of .+Bo \(/);
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await button(page, 'Rules').click();
  await page.getByRole('heading', { name: 'Right now' }).waitFor();
  await sees(page, 'No house rules are in force.');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await page.keyboard.press('l');
  expect(await focused(page)).toMatch(/Your turn\. Turn [12]/);

  await page.keyboard.press('?');
  await page.getByLabel('Single-key shortcuts').uncheck();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await page.keyboard.press('r');
  await page.keyboard.press('w');
  expect(await page.getByRole('dialog').count()).toBe(0);
  expect((await table.look(0)).view.phase).toBe('start');
});

test('tapping a distant room moves toward it, and dragging the board moves no piece', async () => {
  const { table, page } = await clouAtAnnsTurn();
  await button(page, 'Roll').click();
  const farthest = await choicesOf(page)
    .filter({ hasText: /steps left/ })
    .last()
    .getAttribute('aria-label');
  const [, room, steps] = /^Toward (.+), (\d+) steps left$/.exec(farthest ?? '') ?? [];
  await expectAccessible(page);

  const world = page.locator('[data-part=world]');
  const middleOfRoom = async () => {
    const { bounds, rooms, board } = boardGeometry(BUILT_IN.clou);
    const { x, y } = rooms[board.rooms.indexOf(room)].middle;
    const box = await world.evaluate((node) => node.getBoundingClientRect().toJSON());
    return [
      box.x + ((x - bounds.x) * box.width) / bounds.width,
      box.y + ((y - bounds.y) * box.height) / bounds.height,
    ] as const;
  };
  await button(page, 'Zoom in').click();
  const zoomed = await middleOfRoom();
  // The board may be against an edge, so it is dragged towards its other side.
  const { x } = await world.evaluate((node) => node.getBoundingClientRect().toJSON());
  await page.mouse.move(700, 400);
  await page.mouse.down();
  await page.mouse.move(x < 100 ? 760 : 640, 400, { steps: 3 });
  await page.mouse.up();
  expect(await middleOfRoom()).not.toEqual(zoomed);
  expect((await table.look(0)).view.phase).toBe('move');

  await button(page, 'Zoom out').click();
  await page.mouse.click(...(await middleOfRoom()));
  await prompted(page, 'Bo’s turn');
  await page.keyboard.press('w');
  await sees(page, `${room}, ${steps} steps away`);
});

test('a suggestion is made and answered with the notebook a tap away, and every event is announced in order', async () => {
  const { table, page } = await clouAtAnnsTurn(PHONE);
  const bo = await deviceAt(browser, [table.linkFor(1)], PHONE);
  await button(bo, 'Menu').focus();
  const { seen: arrived } = await table.look(1);
  await table.playUntil(({ view }) => view.turn === 0 && view.phase === 'suggest', intoARoom);

  const { hand } = (await table.look(1)).view as ClouView;
  const held = (pack: readonly { name: string }[]) => (pack.find(({ name }) => hand.includes(name)) ?? pack[0]).name;
  await seesMoves(page, (await table.look(0)).seen);
  await choose(page, held(BUILT_IN.clou.suspects));
  await page.getByRole('tab', { name: 'Notebook' }).tap();
  await eventually(() => rowsInView(page)).toEqual(
    expect.arrayContaining(namesOf(BUILT_IN.clou.suspects.slice(0, 10))),
  );
  await page.getByRole('tab', { name: 'Suggest' }).tap();
  expect(await page.getByRole('radio', { name: held(BUILT_IN.clou.suspects) }).isChecked()).toBe(true);
  await choose(page, held(BUILT_IN.clou.weapons));
  await expectAccessible(page);
  await button(page, 'Make the suggestion').tap();

  await prompted(bo, 'Show a card.');
  expect(await button(bo, 'Menu').evaluate((node) => node === document.activeElement)).toBe(true);
  await choicesOf(bo).first().waitFor();
  await eventually(() => bo.getByRole('table').isVisible()).toBe((await choicesOf(bo).count()) > 1);
  await bo.getByText('Press G to answer.').waitFor({ state: 'attached' });
  await expectAccessible(bo);
  const card = (await choicesOf(bo).first().innerText()).replace('Show ', '');
  await choicesOf(bo).first().tap();
  await page.getByRole('button', { name: `Bo shows you ${card}` }).waitFor();
  await expectAccessible(page);

  const { events, seen } = await table.look(1);
  const setup = { edition: BUILT_IN.clou, rules: {}, seats: table.names.map((name) => ({ name, piece: '' })) };
  const expected = events
    .filter((event) => event.seen > arrived)
    .flatMap((event) => describeEvent(setup, event, 1) ?? []);
  await seesMoves(bo, seen);
  const announced = await bo
    .getByRole('log', { name: 'Announcements' })
    .locator('p', { hasNotText: 'question mark' })
    .allTextContents();
  expect(announced.slice(-expected.length - 1)).toEqual([...expected, expect.stringMatching(/^Your turn\. .*dice/)]);
});

test('a Power waits out another, an attack is answered, and the dead rise', async () => {
  // Eight seats hold all eight Powers between them.
  const table = await dealTable(server.url, 'cthluedo', { people: 8, rules: { dawn: 3 } });
  const views = await Promise.all(range(8).map(async (seat) => (await table.look(seat)).view as CthluedoView));
  const holderOf = (power: string) => views.findIndex(({ hand }) => hand?.power === power);
  const [killer, victim, summoner, seer] = ['Fold Space', 'Not Dead', 'Uncanny Summons', 'Weird Sight'].map(holderOf);
  const cultist = views[0].seats[victim].cultist;
  const settle = () =>
    table.playUntil(({ view }) => ['take', undefined].includes((view as CthluedoView).question?.kind));
  await table.playUntil(({ view }) => view.turn === killer);
  const { piles, seats } = (await table.look(killer)).view as CthluedoView;
  const taken = [views[killer].hand?.where, ...seats.map(({ place }) => (place as { room?: string }).room)];
  const { room } = piles.filter((pile) => !taken.includes(pile.room))[0];

  const page = await deviceAt(browser, [table.linkFor(killer)], PHONE);
  await actionsOf(page).getByText('In 3 rounds, dawn breaks and nobody wins.').waitFor();
  await page.getByRole('tab', { name: 'Cards' }).tap();
  await handOf(page).getByText('Step straight into').waitFor();
  await button(page, 'Power').tap();
  await choose(page, room);
  await table.play({ by: seer, type: 'power', power: 'Weird Sight', cultist, card: 'who' });
  await sees(page, 'Your choices are kept.');
  await expectAccessible(page);
  await button(page, 'Pass').tap();
  await button(page, 'Pass').waitFor({ state: 'detached' });
  await settle();
  expect(await page.getByRole('radio', { name: room }).isChecked()).toBe(true);
  await button(page, 'Play it').tap();
  await prompted(page, 'You play Fold Space');
  await settle();
  await button(page, 'Take the card').tap();
  await page.getByRole('button', { name: /^You take/ }).waitFor();
  await expectAccessible(page);

  await table.play({ by: summoner, type: 'power', power: 'Uncanny Summons', cultist, room });
  await settle();
  await button(page, 'Attack').tap();
  await sees(page, 'This is not your sacrifice');
  await expectAccessible(page);
  await button(page, 'Strike').tap();

  const prey = await deviceAt(browser, [table.linkFor(victim)], ZOOMED);
  await prompted(prey, `attacks ${cultist} (you)! Your Power cannot answer this`);
  await expectAccessible(prey);
  await table.playUntil(({ view }) => (view as CthluedoView).question?.kind === 'rise');
  await prompted(prey, 'If you pass, the game may end before you can play it.');
  expect(await prey.locator('[data-part=banner-title]').textContent()).toBe('Murder!');
  await expectAccessible(prey);
  await button(prey, 'Play Not Dead').click();
  await prompted(prey, 'You play Not Dead');
  await settle();
  await prey.getByRole('log', { name: 'Announcements' }).getByText('rose from the dead').waitFor({ state: 'attached' });
  await prey.getByText('You are dead').waitFor({ state: 'detached' });
});

test('an open Power picker holds a bot until it is closed, and the menu is accessible', async () => {
  // Only three Powers cannot be played at once, so one of the four who wait has another.
  const { mirror, links } = await stageTable(server.url, { edition: 'cthluedo', people: 5 });
  const { view, seen } = viewOf(mirror, 'public');
  const holder = range(5).filter((seat) => seat !== view.turn && viewOf(mirror, seat).options.length > 0)[0];
  const [page, mover] = await Promise.all([holder, view.turn].map((seat) => deviceAt(browser, [links[seat]], PHONE)));
  await button(mover, 'Menu').tap();
  await expectAccessible(mover);

  await button(page, 'Power').tap();
  await button(mover.getByRole('listitem', { name: NAMES[view.turn], exact: true }), 'Hand to a bot').tap();
  await page.getByText('bot playing').waitFor({ state: 'attached' });
  const badges = mover.locator('[data-part=badges] > *');
  expect(await badges.count()).toBeGreaterThan(0);
  expect(await badges.evaluateAll((all) => all.filter((one) => one.scrollWidth > one.clientWidth).length)).toBe(0);
  await expectAccessible(page);
  expect(await movesSeen(page)).toBe(seen);
  await button(page, 'Cancel').tap();
  await eventually(() => movesSeen(page)).toBeGreaterThan(seen);
});

/** Deals until someone can spend their Power and be left with none, which Mental Exchange would not do. */
async function dealWithPowerToSpend() {
  const table = await dealTable(server.url, 'cthluedo', { people: 4 });
  const offered = (await Promise.all(range(4).map(table.look))).flatMap(({ options }) => options);
  const power = offered.find((option) => option.type === 'power' && option.power !== 'Mental Exchange') as SeatMove;
  return power ? { table, power } : dealWithPowerToSpend();
}

test('a cultist with no Power and no victim need not press End turn', async () => {
  const { table, power } = await dealWithPowerToSpend();
  await table.play(power);
  await table.playUntil(
    ({ view }) => view.turn === power.by && view.phase === 'entered',
    (options, view) => {
      const occupied = (view as CthluedoView).seats.map(({ place }) => roomOf(place));
      const alone = options.filter((option) => !('room' in option && occupied.includes(option.room)));
      return (options.find(({ type }) => type === 'pass') as SeatMove) ?? intoARoom(alone.length ? alone : options);
    },
  );
  const page = await deviceAt(browser, [table.linkFor(power.by)]);
  await button(page, 'Pass').click();
  await prompted(page, `${table.names[(power.by + 1) % 4]}’s turn`);
});

test('a finished Cthluedo on a big screen, and the rules pages, are accessible', async () => {
  const table = await dealTable(server.url, 'cthluedo', { people: 3, rules: { dawn: 1 } });
  const page = await openPage(browser);
  await page.goto(`${table.address}/tv`);
  await table.playUntil(({ result }) => result !== null);
  await revealOf(page).getByText('Dawn breaks').waitFor();
  await expectAccessible(page);
  for (const [game, heading] of [
    ['clou', 'If you know classic Clue'],
    ['cthluedo', 'Moving'],
  ]) {
    await page.goto(`${server.url}/rules/${game}`);
    await page.getByRole('heading', { name: heading }).waitFor();
    await expectAccessible(page);
    await page.setViewportSize(ZOOMED.viewport);
  }
});
