import { test } from 'vitest';
import { PATIENCE_MS } from '../../src/protocol/limits.js';
import { expectAccessible, PHONE } from '../support/browser.js';
import { button, deviceAt, sees, stageTable } from '../support/game-night.js';
import { stage } from '../support/stage.js';

const { server, browser } = await stage();

test('a guest hurries a silent host, and asks for the role', async () => {
  const { links } = await stageTable(server.url, { edition: 'clou', people: 2 });
  const [ann, bo] = [await deviceAt(browser, [links[0]]), await deviceAt(browser, [links[1]], PHONE)];
  await button(bo, 'Menu').click();
  await button(bo, 'Take over as host').click();
  await button(ann, 'Stay host').click();
  await button(bo, 'Close').click();
  await button(bo, 'Give them 30 seconds').click({ timeout: 2 * PATIENCE_MS });
  await sees(ann, 'Still there?');
  await expectAccessible(ann);
});
