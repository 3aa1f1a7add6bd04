import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { expect, it, onTestFinished } from 'vitest';
import { orThrow } from '../../src/core/refusal.js';
import { readNotes } from '../../src/solver/read-notes.js';
import { expectAccessible, LAN_HOST, LAPTOP, openPage, PHONE, ZOOMED } from '../support/browser.js';
import { foulplay, root, scratchFolder } from '../support/cli.js';
import { button, eventually, sees } from '../support/game-night.js';
import { startLimitedServer } from '../support/server.js';
import { stage } from '../support/stage.js';

const NOTES = `format: 1
deck: classic-us
players: [Ann, Bo, Cy]
me: Ann
hand: [Rope, Hall, Study, Mrs. White, Knife, Lounge]
turns:
  - {by: Ann, suggests: [Mr. Green, Wrench, Library], shownBy: Cy, card: Wrench}
  - {by: Bo, suggests: [Mr. Green, Rope, Hall], shownBy: Cy}
`;

const { server, browser } = await stage();

function choose(page: Page, label: string, name: string, contents: string | Buffer) {
  return page.getByLabel(label).setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(contents) });
}

async function companionWith(notes: string, device = PHONE, url = server.url) {
  const page = await openPage(browser, device);
  await page.goto(`${url}/companion`);
  await choose(page, 'Import notes', 'notes.yaml', notes);
  await page.locator('[data-recorder]').waitFor();
  return page;
}

async function press(page: Page, ...names: (string | RegExp)[]) {
  for (const name of names) await page.getByRole('button', { name, exact: true }).click();
}

/** A card in the recorder, whatever small print it has. */
const card = (name: string) => new RegExp(`^${name}($| [^,]+$)`);
const openTab = (page: Page, name: string) => page.getByRole('tab', { name }).click();
const turns = (page: Page) => page.getByRole('list', { name: 'Turns' }).getByRole('listitem');

it('is set up step by step on a phone with plain HTTP, and records any turn in five taps', async () => {
  const page = await openPage(browser, PHONE);
  await page.goto(`http://${LAN_HOST}:${server.port}/companion`);
  await page.getByRole('radio', { name: /Cluedo/ }).check();
  await press(page, 'Edit the names');
  await page.getByLabel('Weapons').fill('Candlestick\n<b>Bat</b>\nLead Pipe\nRevolver\nRope\nSpanner');
  await expectAccessible(page);
  await press(page, 'Next', 'Add a player');
  await page.keyboard.type('Di');
  for (const [seat, name] of ['Ann', 'Bo', 'Cy'].entries())
    await page.getByLabel(`Player ${seat + 1}`, { exact: true }).fill(name);
  await page.reload();
  await press(page, 'Next', 'One card more for Di', 'Next');
  await sees(page, 'The hands add up to 19 cards (5 + 5 + 4 + 5), but 18 are dealt');
  await expectAccessible(page);
  await press(page, 'Cards left face up', 'Hall', 'Study', 'Next', 'Rope', 'Lounge', 'Mrs. White', 'Start the notes');
  await sees(page, 'You have picked 3, but your hand holds 4.');
  await press(page, 'Kitchen', 'Start the notes');
  expect(await page.evaluate(() => scrollY)).toBe(0);

  const fiveTaps = [
    ['Cy', 'Reverend Green', 'Spanner', 'Library', 'Bo showed a card'],
    ['You', 'Miss Scarlett', '<b>Bat</b>', 'Ballroom', 'Cy showed <b>Bat</b>'],
    ['Di', 'Mrs. White', 'Rope', 'Ballroom', 'You showed Rope'],
    ['Bo', 'Professor Plum', 'Revolver', 'Conservatory', 'It was a wrong accusation'],
  ];
  for (const [by, suspect, weapon, room, answer] of fiveTaps)
    await press(page, by, card(suspect), card(weapon), card(room), answer);
  await button(page, 'Rope, Di: has seen this card of yours').waitFor();
  await openTab(page, 'Turns');
  expect(await turns(page).locator('p').allTextContents()).toEqual([
    'Bo wrongly accused Professor Plum, Revolver, Conservatory. ',
    'Di suggested Mrs. White, Rope, Ballroom. You showed Rope.',
    'You suggested Miss Scarlett, <b>Bat</b>, Ballroom. Bo passed. Cy showed <b>Bat</b>.',
    'Cy suggested Reverend Green, Spanner, Library. Di and you passed. Bo showed a card.',
  ]);
  await expectAccessible(page);
});

it('keeps a half-entered turn, names a contradiction, and lets turns be corrected, deleted and restored', async () => {
  const page = await companionWith(NOTES);
  await sees(page, 'Cy has Mr. Green.');
  await press(page, 'Bo', card('Mr. Green'), card('Revolver'));
  await page.reload();
  await sees(page, 'Which room did Bo name?');
  await press(page, card('Kitchen'), 'Nobody could');

  await button(page, 'Check turn 3').waitFor();
  expect(await page.getByRole('alert').getByRole('button').allTextContents()).toEqual([
    'Check turn 2',
    'Check turn 3',
    'Check the set-up',
  ]);
  await openTab(page, 'Turns');
  expect([await turns(page).count(), await turns(page).filter({ hasText: 'Conflict' }).count()]).toEqual([3, 2]);
  await expectAccessible(page);
  await openTab(page, 'Leads');
  await sees(page, 'There are no odds until the notes agree');

  await press(page, 'Check turn 3', 'Suspect Mr. Green', card('Mrs. Peacock'), 'Save');
  await sees(page, 'Turn 3: Bo suggested Mrs. Peacock, Revolver, Kitchen. Nobody could show a card.');
  expect(await page.getByRole('alert').count()).toBe(0);

  await openTab(page, 'Turns');
  await press(page, 'Delete turn 3');
  await eventually(() => page.evaluate(() => document.activeElement?.getAttribute('role'))).toBe('tabpanel');
  await page.reload();
  await openTab(page, 'Turns');
  expect(await turns(page).count()).toBe(2);
  await press(page, 'Undo', 'Undo');
  await button(page, 'Check turn 3').waitFor();
  await press(page, 'Redo');
  await sees(page, 'Redid correcting turn 3.');
  expect(await turns(page).first().textContent()).toContain('Mrs. Peacock');
});

it('shows odds, reasons and advice, and exports what the command line solves alike', async () => {
  const page = await companionWith(NOTES, LAPTOP);
  await press(page, 'Mr. Green, Cy: has it', 'Why?');
  expect(await page.getByRole('list', { name: 'Reasons' }).textContent()).toMatch(/turn 2.*So Cy has Mr\. Green\.$/);
  await sees(page, /^Kitchen: /);
  await expectAccessible(page);

  await press(page, 'Add a fact');
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('radio', { name: 'Has one of' }).check();
  for (const name of ['Kitchen', 'Revolver', 'Add']) await button(dialog, name).click();
  await sees(page, 'Bo has Kitchen or Revolver.');

  await press(page, 'Game');
  const [saved] = await Promise.all([page.waitForEvent('download'), press(page, 'Export YAML')]);
  const file = join(scratchFolder(), 'notes.yaml');
  writeFileSync(file, readFileSync(await saved.path()));
  const facts = [{ player: 1, holdsOneOf: ['Kitchen', 'Revolver'] }];
  expect(orThrow(readNotes(readFileSync(file, 'utf8')))).toEqual({ ...orThrow(readNotes(NOTES)), facts });
  const { odds } = JSON.parse((await foulplay('solve', file, '--json')).stdout);

  await choose(page, 'Import notes', 'typo.yaml', NOTES.replace('Library', 'Libary'));
  await sees(page, /typo\.yaml was not used.*Did you mean "Library"\?/s);
  await button(page, `Revolver, Envelope: ${Math.round(odds.Revolver.envelope * 100)}%`).waitFor();
});

it('takes its deck from an edition, and undo brings the last game back, at 200% zoom', async () => {
  const page = await companionWith(NOTES, ZOOMED);
  await press(page, /^Kitchen, Bo:/, 'question mark');
  await expectAccessible(page);
  await press(page, 'Game', 'New game');
  await choose(page, 'Use an edition file', 'photo.yaml', Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 1, 2, 3]));
  await sees(page, /photo\.yaml was not used/);
  await choose(
    page,
    'Use an edition file',
    'office.yaml',
    'format: 1\ngame: clou\ntitle: Office\nsuspects: [Priya, Tom, Wen]\nweapons: [Stapler, Mug, Lanyard]\nrooms: [Lobby, Canteen, Archive, Roof]',
  );
  await eventually(() => page.getByLabel('Suspects').inputValue()).toBe('Priya\nTom\nWen');
  await press(page, 'Next');
  await page.getByLabel('Which is you?').selectOption('Nobody: I am watching');
  await press(page, 'Next', 'Start the notes');
  await button(page, 'Roof, Envelope: 25%').waitFor();
  await press(page, 'Undo');
  await button(page, /^Kitchen, Bo: .*your mark: question mark$/).waitFor();
});

it('works with no server after one visit, and keeps nothing of tables or the API', async () => {
  const own = await startLimitedServer();
  onTestFinished(() => own.stop());
  const page = await openPage(browser, { ...PHONE, serviceWorkers: 'allow' });
  await page.goto(`${own.url}/companion`);
  await sees(page, 'This page now works with no network.');
  const session = await page.context().newCDPSession(page);
  await session.send('Network.clearBrowserCache');
  await own.kill();

  await page.reload();
  await choose(
    page,
    'Import notes',
    'notes.json',
    readFileSync(join(root, 'test/cases/notes/8-players-30-turns.json')),
  );
  await page
    .getByRole('button', { name: /, Envelope: \d+%$/ })
    .first()
    .waitFor();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  await press(page, 'Game');
  await Promise.all([page.waitForEvent('download'), press(page, 'Export JSON')]);

  expect(
    await page.evaluate(() =>
      fetch('/healthz').then(
        () => 'answered',
        () => 'failed',
      ),
    ),
  ).toBe('failed');
});
