import { readdirSync, readFileSync } from 'node:fs';
import { isLiteralElement, parse } from '@formatjs/icu-messageformat-parser';
import { expect, onTestFinished, test } from 'vitest';
import { readEdition } from '../../../edition/read.js';
import { ENGLISH } from '../../../i18n/catalogue.js';
import { english } from '../../../i18n/format.js';
import { retell, retold } from '../../../i18n/retelling.js';
import { retellingOf } from '../../registries/retellings.js';
import rulebook from '../rulebook/rulebook.js';
import JUNIOR from './junior.generated.js';
import { missingWords } from './missing-words.js';

const GRIM = /murder|\bkill|weapon|victim|\bdead|death|crime|blood|\bbody/i;

/** Where the words of a table of Clou are: its own, and those of the table, notebook, review and kit. */
const FOLDERS = [
  'games/clou/rules',
  'games/clou/ui/table',
  'games/clou/ui/hint',
  'games/clou/ui/review',
  'games/clou/print',
  'web/features',
  'web/pages/room',
  'web/pages/review',
];
const source = new URL('../../../', import.meta.url);
const files = FOLDERS.flatMap((folder) =>
  readdirSync(new URL(folder, source), { recursive: true }).flatMap((file) =>
    /words\.ts$/.test(file) ? `${folder}/${file}` : [],
  ),
);
const modules = await Promise.all(
  [...files, 'solver/words.ts', 'print/words.ts'].map((file) => import(new URL(file, source).href)),
);
await Promise.all([import('../art/words.js'), import('../ui/setup/words.js')]);

/** Only a program can earn most refusals, and only an edition with a murder gets its hook or names its victim. */
const said = modules
  .flatMap((module) =>
    Object.entries(module).flatMap(([name, words]) => (name.endsWith('Words') ? Object.values(words) : [])),
  )
  .map((make) => make().code)
  .filter((code) => !/^(clouRule\.|clouKit\.hook)/.test(code) && !ENGLISH.get(code).includes('{victim}'));

const flatten = (elements) =>
  elements.flatMap((element) => [
    element,
    ...flatten([...(element.children ?? []), ...Object.values(element.options ?? {}).flatMap(({ value }) => value)]),
  ]);
const partsOf = (code, literal) =>
  flatten(parse(ENGLISH.get(code))).flatMap((part) => (isLiteralElement(part) === literal && part.value) || []);
const placeholders = (code) => new Set(partsOf(code, false));

function tellAsJunior() {
  retell(retellingOf(JUNIOR));
  onTestFinished(() => retell(null));
}

test('Junior is a sound edition, and each of its cards has a picture of its own', () => {
  const checked = readEdition(readFileSync(new URL('../editions/clou-junior.yaml', source), 'utf8'));
  expect(checked.value).toEqual({ ...JUNIOR, board: expect.any(String) });
  const cards = [...JUNIOR.suspects, ...JUNIOR.weapons, ...JUNIOR.rooms];
  expect(new Set(cards.map(({ icon }) => icon)).size).toBe(cards.length);
  expect(JSON.stringify([JUNIOR.title, JUNIOR.missing, cards])).not.toMatch(GRIM);
});

test('each retold message stands in for one that exists, with the same placeholders', () => {
  for (const code of Object.keys(missingWords)) {
    expect(ENGLISH.has(code), code).toBe(true);
    expect(placeholders(`missing.${code}`), code).toEqual(placeholders(code));
  }
});

test('nothing that a table of Junior can say speaks of murder', () => {
  tellAsJunior();
  expect(said.length).toBeGreaterThan(300);
  expect(said.filter((code) => GRIM.test(partsOf(retold(code), true).join(' ')))).toEqual([]);
});

test('nor do its rules', () => {
  tellAsJunior();
  const { aim, sections, credit } = rulebook.text(JUNIOR);
  const lines = [aim, credit, ...sections.flatMap(({ items }) => items.map(({ text }) => text))].map((line) =>
    english(line),
  );
  expect(lines[0]).toMatch(/^The birthday cake has vanished/);
  expect(lines.filter((line) => GRIM.test(line))).toEqual([]);
});
