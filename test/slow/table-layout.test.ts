import { expect, test } from 'vitest';
import { BUILT_IN } from '../../src/edition/built-in.js';
import { MAX_NAME } from '../../src/edition/limits.js';
import { openPage, PHONE } from '../support/browser.js';
import { layoutFaults, SCREENS } from '../support/layout.js';
import { NAMES } from '../support/names.js';
import { stage } from '../support/stage.js';
import { TOURS } from '../support/table-tour.js';

const { server, browser } = await stage();

/** Such as LAYOUT_LANGUAGES=en,en-XA. */
const LANGUAGES = (process.env.LAYOUT_LANGUAGES ?? 'en,de,ar').split(',');
const GAMES = ['clou', 'cthluedo'] as const;

/** Half of them have nowhere to break. */
function lengthen(name: string, index: number) {
  return name.padEnd(MAX_NAME, index % 2 ? 'wolfeschlegelstein' : ' Montgomery Featherstonehaugh');
}

/** Every third card gets the longest of names. */
function editionOf(game: (typeof GAMES)[number]) {
  const edition = BUILT_IN[game];
  const names = [...edition.suspects, ...edition.weapons, ...edition.rooms].map(({ name }) => name);
  const long = new Map(
    names.filter((_, index) => index % 3 === 0).map((name, index) => [name, lengthen(name, index).trim()]),
  );
  return JSON.parse(JSON.stringify(edition), (_, value) => long.get(value) ?? value);
}

const CASES = LANGUAGES.flatMap((language) => GAMES.map((game) => ({ game, language })));

test.each(CASES)(
  '$game in $language fits every screen, with eight players of the longest names',
  async ({ game, language }) => {
    const page = await openPage(browser, PHONE);
    const faults = new Map<string, string>();
    const check = async (where: string) => {
      for (const fault of await layoutFaults(page)) faults.set(fault, where);
    };
    const stop = async (scene: string, tabs = false) => {
      for (const [screen, size] of Object.entries(SCREENS)) {
        await page.setViewportSize(size);
        await check(`${scene}, ${screen}`);
        if (!tabs || Math.min(size.width, size.height) > 360) continue;
        const [stageTab, ...others] = await page.locator('[data-part=panels] > * > [role=tablist] > *').all();
        for (const tab of others) {
          await tab.focus();
          if ((await page.locator('main').getAttribute('data-panel')) === 'notebook')
            await page.locator('table').waitFor();
          await check(`${scene}, ${screen}, ${await tab.textContent()}`);
        }
        await stageTab.focus();
      }
    };
    await TOURS[game]({
      page,
      url: server.url,
      edition: editionOf(game),
      names: NAMES.map(lengthen),
      language,
      stop,
    });
    expect([...faults].map(([fault, where]) => `${where}: ${fault}`)).toEqual([]);
  },
);

test('the check finds each kind of fault', async () => {
  const page = await openPage(browser, PHONE);
  await page.setContent(`<main>
    <p style="width: 30px; overflow: hidden">Unbreakable</p>
    <p style="width: 30px; height: 20px; overflow: hidden">a b c d e f</p>
    <p style="width: 30px; overflow: auto">Scrolling</p>
    <button style="width: 40px; overflow-wrap: anywhere">Wheelbarrow</button>
    <button>Under</button><button style="margin-left: -30px">Over</button></main>`);
  const kinds = (await layoutFaults(page)).map((fault) => fault.split(':')[0]);
  expect(kinds).toEqual(
    expect.arrayContaining(['cut at the side', 'cut short', 'scrolls sideways', 'overlap', 'a broken word']),
  );
});
