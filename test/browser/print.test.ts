import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { expectAccessible, LAN_HOST, openPage, PHONE } from '../support/browser.js';
import { readPdf } from '../support/pdf.js';
import { stage } from '../support/stage.js';

const { server, browser } = await stage();

async function download(page: Page, name = 'Download the PDF') {
  const [file] = await Promise.all([page.waitForEvent('download'), page.getByRole('button', { name }).click()]);
  return { name: file.suggestedFilename(), pages: await readPdf(readFileSync(await file.path())) };
}

it('makes a kit and a poster on a phone, over plain HTTP, and recovers from a lost connection', async () => {
  const page = await openPage(browser, PHONE);
  await page.goto(`http://${LAN_HOST}:${server.port}/`);
  await page.getByRole('button', { name: 'Print Cthluedo' }).click();
  await page.getByRole('radio', { name: 'A4' }).check();
  await page.getByRole('switch', { name: 'Card backs' }).check();

  await page.context().route('**/kit-worker*', (route) => route.abort());
  await page.getByRole('button', { name: 'Download the PDF' }).click();
  await page.getByRole('alert').getByText('Check your connection').waitFor();
  await page.context().unrouteAll();

  const kit = await download(page);
  expect(kit.name).toBe('cthluedo-kit.pdf');
  expect(kit.pages[0].width).toBeCloseTo(210, 1);
  expect(kit.pages[0].text).toContain('on both sides');
  await page.getByText(`${kit.pages.length} pages`).waitFor();
  await expectAccessible(page);

  await page.getByRole('radio', { name: 'Board poster' }).check();
  const poster = await download(page);
  expect([poster.name, poster.pages.length]).toEqual(['cthluedo-poster.pdf', 1]);
});

it("makes the kit in the page's language", async () => {
  const page = await openPage(browser, PHONE);
  await page.goto(`http://${LAN_HOST}:${server.port}/?lang=en-XA`);
  await page.getByRole('button', { name: 'Þŕîñţ Clou' }).click();
  const { pages } = await download(page, 'Ðöŵñļöàð ţĥé ÞÐƑ');
  // The reader puts a space wherever the font changes.
  expect(pages[0].text.replaceAll(' ', '')).toContain('Îñţĥîšķîţ');
});
