import { extractText, getDocumentProxy } from 'unpdf';
import { expect, test } from 'vitest';
import { dailyCase } from '../../src/daily/setter/case.js';
import { holderOf } from '../../src/daily/setter/prover.js';
import { hintFor, isSolved } from '../../src/daily/solving.js';
import { expectAccessible, openPage, PHONE } from '../support/browser.js';
import { foulplay } from '../support/cli.js';
import { button, sees } from '../support/game-night.js';
import { stage } from '../support/stage.js';

const { server, browser } = await stage();

async function visitor(path) {
  // It is still Sunday in UTC, but the case goes by the player's own date.
  const page = await openPage(browser, { ...PHONE, timezoneId: 'Asia/Tokyo' });
  await page.clock.setFixedTime('2027-01-03T20:00:00Z');
  await page.goto(server.url + path);
  return page;
}

async function pin(page, card, holder) {
  await page.getByRole('region', { name: 'Cards' }).getByRole('button', { name: card }).press('Enter');
  await button(page, new RegExp(`^Pin on ${holder ?? 'Envelope'},`)).press('Enter');
}

test('a first visitor is taught, solves the day’s case by keyboard across a reload, and has a streak', async () => {
  const page = await visitor('/');
  await page.getByRole('link', { name: 'Solve it' }).click();
  await button(page, 'Begin').click();
  await pin(page, 'The Clap', 'Otto Iris');
  await pin(page, 'Green Room', 'Dolly Zoom');
  await pin(page, 'Head Shot');

  const puzzle = dailyCase('2027-01-04');
  const truly = (card) => pin(page, puzzle.cards[card], puzzle.players[holderOf(puzzle.deal, card)]);
  await truly(puzzle.cards.findIndex((_, card) => holderOf(puzzle.deal, card) === 3));
  await page.getByRole('dialog', { name: 'Not proved' }).waitFor();
  await button(page, 'Think again').click();
  await button(page, 'Cross out Envelope').click();
  for (const step of ['Hint', 'Which card?', 'Why?']) await button(page, step).click();
  await sees(page, 'So Otto Iris holds The Clap.');
  await page.keyboard.press('Escape');
  await expectAccessible(page);
  await page.reload();
  await button(page, /you crossed out the envelope/).waitFor();
  for (const pins = []; !isSolved(puzzle, pins); await truly(pins.at(-1))) pins.push(hintFor(puzzle, pins).card);

  await sees(page, 'with 1 refused pin and 1 hint. 1 day running.');
  await button(page, 'Share your result').click();
  const shared = await page.getByLabel('Your result').inputValue();
  expect(shared).toContain('❌💡🟩');
  expect(puzzle.cards.filter((card) => shared.includes(card))).toEqual([]);
  await page.getByRole('link', { name: 'All cases' }).click();
  await page.getByRole('link', { name: /4 January 2027: solved in/ }).waitFor();
  await expectAccessible(page);
});

test('a Sunday prints on one page, and an own edition’s case travels in its link', async () => {
  const page = await visitor('/daily/2027-01-03');
  await button(page, 'Print').click();
  await sees(page, 'Fold back here');
  for (const format of ['A4', 'Letter']) {
    const pdf = await getDocumentProxy(new Uint8Array(await page.pdf({ format })));
    expect(pdf.numPages).toBe(1);
    expect((await extractText(pdf, { mergePages: true })).text).not.toContain('Back to the case');
  }
  await page.goto(`${server.url}/daily/2027-02-01`);
  await sees(page, 'That case has not happened yet.');

  await page.goto(`${server.url}/cases`);
  const yaml =
    'format: 1\ngame: clou\ntitle: Accounts\nsuspects: [Al, Bo, Cy]\nweapons: [Pen, Mug, Fax]\nrooms: [A, B, C, D]';
  await page
    .getByLabel('Open an edition file')
    .setInputFiles({ name: 'e.yaml', mimeType: '', buffer: Buffer.from(yaml) });
  await sees(page, 'Cases from Accounts');
  await button(page, 'Open a new case').click();
  await button(page, 'Begin').waitFor();
  const friend = await visitor(page.url().slice(server.url.length));
  await button(friend, 'Begin').waitFor();
  expect(await friend.locator('main').innerText()).toBe(await page.locator('main').innerText());
  expect(await friend.getByRole('heading', { level: 1 }).innerText()).toBe('Accounts');
});

test('the command prints an opening with no answer, and goes on past a date that it cannot read', async () => {
  const { code, stdout, stderr } = await foulplay('daily', '04/01/2027', '2027-01-04');
  expect([code, stderr]).toEqual([1, expect.stringMatching(/^04\/01\/2027: This is no date/)]);
  expect(stdout.match(/^\d+\. /gm)).toHaveLength(dailyCase('2027-01-04').opening.length);
});
