import { afterAll, inject } from 'vitest';
import { launchBrowser } from './browser.js';

/** The shared server, and a browser for the tests of one file. */
export async function stage() {
  const browser = await launchBrowser();
  afterAll(() => browser.close());
  return { server: inject('server'), browser };
}
