import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { pick, seededRandom } from '../../src/core/random.js';
import { cthluedoKnowledge } from '../../src/games/cthluedo/analysis/knowledge.js';
import { THE_WILD_HUNT } from '../../src/games/cthluedo/rules/types.js';
import { expertTip } from '../../src/games/cthluedo/ui/hint/expert-tip.js';
import { counsel } from '../../src/host/bots/counsel.js';
import { english } from '../../src/i18n/format.js';
import type { Mirror } from '../../src/protocol/mirror.js';
import { setupOf } from '../../src/protocol/table.js';
import { expectAccessible, LAPTOP, PHONE, ZOOMED } from '../support/browser.js';
import { button, deviceAt, eventually, sees, stageTable, untilBoMustShow, viewOf } from '../support/game-night.js';
import { stage } from '../support/stage.js';

const { server, browser } = await stage();

const pad = (page: Page) => page.locator('[data-pad]');
const openPad = (page: Page, name: string) => pad(page).getByRole('tab', { name }).click();
const cells = (page: Page, words: RegExp) => pad(page).getByRole('button', { name: words });
const advice = (page: Page) => page.getByRole('dialog', { name: 'Hint' }).getByRole('paragraph').first();
const focused = (page: Page) => page.evaluate(() => document.activeElement?.getAttribute('aria-label'));

/** Everyone makes for a room, suggests or takes a card there, and does nothing rash. */
function until(done: (mirror: Mirror) => boolean) {
  const random = seededRandom(1);
  return (mirror: Mirror) => {
    if (done(mirror)) return null;
    const { options } = viewOf(mirror, viewOf(mirror, 'public').waiting[0]);
    const mild = options.filter(({ type }) => !['accuse', 'attack', 'power'].includes(type));
    const keen = mild.filter((option) => 'room' in option || ['suggest', 'take'].includes(option.type));
    const move = pick(keen.length > 0 ? keen : mild, random);
    if (move.type !== 'suggest') return move;
    // A suggestion that nobody could disprove might solve the case, and leave no odds to show.
    const others = mirror.own.flatMap(({ seat }) => (seat === move.by ? [] : viewOf(mirror, seat).view.hand));
    const suspects = mirror.edition.suspects.filter(({ name }) => others.includes(name));
    return { ...move, suspect: pick(suspects, random).name, weapon: pick(mirror.edition.weapons, random).name };
  };
}

const annMaySuggest = (mirror: Mirror) => {
  const { view } = viewOf(mirror, 'public');
  return view.round > 1 && view.turn === 0 && view.phase === 'suggest';
};

it('fits 28 cards by 8 players on a phone, opens while I suggest, and gives each level of help', async () => {
  const { links } = await stageTable(server.url, {
    edition: 'clou',
    people: 8,
    settings: { help: 'odds' },
    rehearse: until(annMaySuggest),
  });
  const page = await deviceAt(browser, [links[0]], PHONE);
  await button(page, 'Make the suggestion').waitFor();
  await page.getByRole('tab', { name: 'Notebook' }).tap();
  const grid = page.getByRole('table', { name: /Who has which card/ });
  await cells(page, /, Envelope: \d+%$/)
    .first()
    .waitFor();
  await eventually(() => grid.locator('th[scope=row]').count()).toBe(28);
  await grid.getByRole('columnheader', { name: /^Hal, \d of 3 cards known$/ }).waitFor();
  const corner = await grid.locator('[data-cell="0:8"]').boundingBox();
  expect(corner.x + corner.width).toBeLessThanOrEqual(360);
  expect(corner.y + corner.height).toBeLessThanOrEqual(740);
  expect(Math.min(corner.width, corner.height)).toBeGreaterThanOrEqual(24);

  await cells(page, /, Envelope: ruled out$/)
    .first()
    .tap();
  await button(page, 'Why?').tap();
  await sees(page, /is not in the envelope\.$/);
  await expectAccessible(page);
  await openPad(page, 'Leads');
  await sees(page, 'Likeliest solutions');
  await sees(page, /\(you are here\)/);
  await button(page, 'Hint').tap();
  await sees(page, /^Suggest .+ with .+\.$/);
  await expectAccessible(page);
  await button(page, 'Close the hint').tap();

  const help = pad(page).getByLabel('Help');
  await help.selectOption('logic');
  await eventually(() => cells(page, /%/).count()).toBe(0);
  await help.selectOption('ticks');
  await cells(page, /, You: yours$/)
    .first()
    .tap();
  await button(page, 'Close the marks').waitFor();
  expect(await button(page, 'Why?').count()).toBe(0);
  await help.selectOption('paper');
  await eventually(() => cells(page, /: not known$/).count()).toBe(28 * 9);
  expect(await pad(page).getByRole('tab').allTextContents()).toEqual(['Cards', 'Notes']);
  await eventually(() => button(page, 'Hint').count()).toBe(0);
});

it('is marked by keyboard, keeps marks and notes through a reload and on another device, and shows them to nobody else', async () => {
  const { links, address, mirror } = await stageTable(server.url, {
    edition: 'clou',
    people: 2,
    rehearse: untilBoMustShow,
  });
  const page = await deviceAt(browser, [links[1]]);
  const help = pad(page).getByLabel('Help');
  await eventually(() => help.locator('option:enabled').allTextContents()).toEqual(['Paper', 'Ticks']);

  await button(page, 'Hint').click();
  await eventually(() => advice(page).textContent()).toMatch(/^Show /);
  const shown = /^Show (.+)\.$/.exec(await advice(page).textContent())[1];
  await page.keyboard.press('Escape');
  await button(page, new RegExp(`^Show ${shown}`)).click();
  await button(page, `${shown}, Ann: has seen this card of yours`).waitFor();

  expect(await pad(page).locator('table [tabindex="0"]').count()).toBe(1);
  await pad(page).locator('table [tabindex="0"]').focus();
  for (const key of ['PageDown', 'ArrowDown', 'ArrowRight', 'm']) await page.keyboard.press(key);
  const weapon = mirror.edition.weapons[1].name;
  expect(await focused(page)).toMatch(new RegExp(`^${weapon}, Ann: .*; your mark: question mark$`));
  for (const key of ['Control+Home', 'Enter', 'Enter', 'Escape']) await page.keyboard.press(key);
  expect(await focused(page)).toMatch(/, Envelope: .*; your mark: cross$/);
  await openPad(page, 'Notes');
  await page.getByLabel('Your notes').pressSequentially('Ann <bluffs>');
  await page.reload();
  await eventually(() => cells(page, /your mark/).count()).toBe(2);
  expect(page.workers()).toEqual([]);

  await eventually(() => page.evaluate(() => localStorage.getItem('foulplay.unsent-notes.v1'))).toBe('[]');
  const zoomed = await deviceAt(browser, [links[1]], ZOOMED);
  await zoomed.getByRole('tab', { name: 'Notebook' }).click();
  await eventually(() => cells(zoomed, /your mark/).count()).toBe(2);
  await expectAccessible(zoomed);
  await openPad(zoomed, 'Notes');
  expect(await zoomed.getByLabel('Your notes').inputValue()).toBe('Ann <bluffs>');

  const onlooker = await deviceAt(browser, [address]);
  await onlooker.getByRole('tab', { name: 'Notebook' }).waitFor({ state: 'attached' });
  await cells(onlooker, /, Bo: not known; may have shown it on turn \d+$/)
    .first()
    .waitFor();
  await sees(onlooker, 'its marks are not kept');
  expect(await cells(onlooker, /your mark|has it|yours/).count()).toBe(0);
});

it('keeps the marks and words of two devices on one seat, neither of which saw what the other wrote', async () => {
  const { links } = await stageTable(server.url, { edition: 'clou', people: 2, rehearse: untilBoMustShow });
  const devices = [await deviceAt(browser, [links[0]]), await deviceAt(browser, [links[0]])];
  for (const [index, page] of devices.entries()) {
    await pad(page).locator(`[data-cell="${index}:0"]`).press('m');
    await openPad(page, 'Notes');
    await page.getByLabel('Your notes').press(String(index));
    await eventually(() => page.evaluate(() => localStorage.getItem('foulplay.unsent-notes.v1'))).toBe('[]');
  }
  await devices[0].reload();
  await eventually(() => cells(devices[0], /your mark/).count()).toBe(2);
  await openPad(devices[0], 'Notes');
  for (const page of devices) {
    const lines = await page.getByLabel('Your notes').inputValue();
    expect([...lines.replace('\n', '')].sort()).toEqual(['0', '1']);
  }
});

it("follows Cthluedo's Weapons and Powers", async () => {
  const armed = (mirror: Mirror) => viewOf(mirror, 0).view.hand.weapon !== null;
  const { links, mirror } = await stageTable(server.url, { edition: 'cthluedo', people: 4, rehearse: until(armed) });
  const { weapon, power } = viewOf(mirror, 0).view.hand;
  const page = await deviceAt(browser, [links[0]], PHONE);
  await page.getByRole('tab', { name: 'Notebook' }).tap();
  await button(page, `${weapon}, Held: you hold it`).waitFor();
  await expectAccessible(page);
  await page.setViewportSize(LAPTOP.viewport);
  await page.locator('[data-layout=wide]').waitFor();
  const { width } = await pad(page).boundingBox();
  await openPad(page, 'Secrets');
  expect((await pad(page).boundingBox()).width).toBe(width);
  await sees(page, `${power}: held by you`);
  await button(page, 'Hint').tap();
  await advice(page).waitFor();
  await expectAccessible(page);
});

it("gives the expert's move as The wild hunt's hint, and works it out off the page's thread", async () => {
  const mover = (mirror: Mirror) => viewOf(mirror, 'public').waiting[0];
  const mayScry = (mirror: Mirror) => viewOf(mirror, mover(mirror)).options.some(({ type }) => type === 'scry');
  const settings = { rules: THE_WILD_HUNT };
  const { links, mirror } = await stageTable(server.url, {
    edition: 'cthluedo',
    people: 3,
    settings,
    rehearse: until(mayScry),
  });
  const [me, setup] = [mover(mirror), setupOf(mirror.edition, mirror.info)];
  const snapshot = viewOf(mirror, me);
  const { view, options, events } = snapshot;
  const hunt = {
    edition: setup.edition,
    view,
    me,
    hand: view.hand,
    options,
    known: cthluedoKnowledge(setup, events, 'seen'),
  };
  const expected = expertTip(setup.rules, hunt, await counsel(setup, snapshot));

  const page = await deviceAt(browser, [links[me]], PHONE);
  await Promise.all([page.waitForEvent('worker'), button(page, 'Hint').tap()]);
  await eventually(() => advice(page).textContent()).toBe(english(expected.advice, me));
});
