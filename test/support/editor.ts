import { readFileSync } from 'node:fs';
import type { Locator, Page } from 'playwright-core';
import { orThrow } from '../../src/core/refusal.js';
import { readEdition } from '../../src/edition/read.js';
import { LAN_HOST, openPage } from './browser.js';
import { button } from './game-night.js';
import type { stage } from './stage.js';
import { byMouse } from './table.js';

export const list = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true });

export function editorOn({ server, browser }: Awaited<ReturnType<typeof stage>>) {
  return async (options: Parameters<typeof openPage>[1]) => {
    const page = await openPage(browser, options);
    await page.goto(`http://${LAN_HOST}:${server.port}/editor`);
    return page;
  };
}

export function paste(field: Locator, text: string) {
  return field.evaluate((element, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', pasted);
    element.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  }, text);
}

export async function drop(page: Page, name: string, contents: Uint8Array, target = page.locator('main')) {
  const dataTransfer = await page.evaluateHandle(
    ([file, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(bytes)], file));
      return transfer;
    },
    [name, [...contents]] as const,
  );
  await target.dispatchEvent('drop', { dataTransfer });
}

export async function downloaded(control: Locator, press = byMouse) {
  const [download] = await Promise.all([control.page().waitForEvent('download'), press(control)]);
  return readFileSync(await download.path());
}

export async function savedEdition(page: Page) {
  return orThrow(readEdition(String(await downloaded(button(page, 'Download')))));
}
