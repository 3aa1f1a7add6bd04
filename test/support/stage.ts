import { afterAll } from 'vitest';
import { launchBrowser } from './browser.js';
import { startServer } from './server.js';

/** A server and a browser for the tests of one file. */
export async function stage(...flags: string[]) {
  const [server, browser] = await Promise.all([startServer(...flags), launchBrowser()]);
  afterAll(() => Promise.all([browser.close(), server.stop()]));
  return { server, browser };
}
