import { afterEach, expect, test } from 'vitest';
import { defineWords } from './catalogue.js';
import { english, parts, t } from './format.js';
import { setLanguage } from './language.js';
import { card, list, sentences } from './message.js';

const words = defineWords('test', {
  showed: '{whoIs, select, you {You showed} other {{who} showed}} <b>{what}</b>.',
  passed: '{who} passed {count, plural, one {once} other {# times}}.',
});
const [ann, bo, cy] = ['Ann', 'Bo', 'Cy'].map((name, seat) => ({ seat, name }));
afterEach(() => setLanguage('en'));

test('one message reads rightly for each viewer, also after being stored', () => {
  const message = JSON.parse(JSON.stringify(words.showed({ who: ann, what: card('Rope') })));
  expect([0, 1, 'public'].map((reader) => t(message, reader))).toEqual([
    'You showed Rope.',
    'Ann showed Rope.',
    'Ann showed Rope.',
  ]);
});

test('lists and plurals follow the language, and call the viewer "you"', () => {
  const passed = (who, count) => t(words.passed({ who, count }), 0);
  expect(passed(list([bo, cy, ann]), 1)).toBe('Bo, Cy and you passed once.');
  expect(passed({ ...list([ann, bo], 'or'), opens: true }, 1200)).toBe('You or Bo passed 1,200 times.');
  expect(t(list(['a', 'b', 'c'], 'commas'))).toBe('a, b, c');
});

test("users' text is never read as syntax", () => {
  const message = words.showed({ who: { seat: 1, name: "{who} '<b>" }, what: '</b>#' });
  expect(parts(message, { b: (inside) => ({ bold: inside }) })).toEqual([
    "{who} '<b> showed ",
    { bold: ['</b>#'] },
    '.',
  ]);
});

test('the pseudo-language leaves only names plain, and programs still get English', async () => {
  await setLanguage('EN-xa');
  const message = sentences(
    words.passed({ who: list([bo, ann]), count: 2 }),
    false,
    words.showed({ who: cy, what: 7 }),
  );
  expect(t(message, 0).match(/[a-z]+/gi)).toEqual(['Bo', 'Cy']);
  expect(english(message, 0)).toBe('Bo and you passed 2 times. Cy showed 7.');
});
