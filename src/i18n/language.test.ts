import { afterEach, expect, test } from 'vitest';
import { translationFaults } from '../../scripts/words/translation-faults.js';
import { BUILT_IN } from '../edition/built-in.js';
import { packOfHeading } from '../edition/cast/columns.js';
import { retellingOf } from '../games/registries/retellings.js';
import { defineWords } from './catalogue.js';
import { english, t } from './format.js';
import { setLanguage, showOriginalNames } from './language.js';
import { languageFor } from './languages.js';
import { card, list } from './message.js';
import { retell } from './retelling.js';

const words = defineWords('untranslated', { took: '{who} took {count, plural, one {one card} other {# cards}}.' });

afterEach(() => {
  retell(null);
  showOriginalNames(false);
  return setLanguage('en');
});

test("a browser's tag finds our nearest language", () => {
  expect(['de-AT', 'pt', 'ZH-cn', 'en-xa', 'en-US', 'fi'].map(languageFor)).toEqual([
    'de',
    'pt-BR',
    'zh-Hans',
    'en-XA',
    'en',
    undefined,
  ]);
});

test('a message that a translation lacks is said in English, by English rules', async () => {
  await setLanguage('ja');
  expect(t(words.took({ who: 'Ann', count: 1 }))).toBe('Ann took one card.');
});

test("a built-in card is translated, but not for a program or in someone's own edition", async () => {
  await setLanguage('es');
  const translated = t(card('Wardrobe'));
  expect([translated === 'Wardrobe', english(card('Wardrobe'))]).toEqual([false, 'Wardrobe']);
  showOriginalNames(true);
  expect(t(card('Wardrobe'))).toBe(`${translated} (Wardrobe)`);
  retell(retellingOf({ ...BUILT_IN.clou, title: 'Murder at Accounts' }));
  expect(t(card('Wardrobe'))).toBe('Wardrobe');
});

test('a name that runs the other way is isolated, except for programs', async () => {
  const took = words.took({ who: { seat: 0, name: 'نور' }, count: 2 });
  expect([t(took), english(took)]).toEqual(['\u2068نور\u2069 took 2 cards.', 'نور took 2 cards.']);
  await setLanguage('ar');
  expect(t(list(['Ann', 'Bo']))).toBe('\u2068Ann\u2069 و\u2068Bo\u2069');
});

test.each([
  ['de', 'a, b'],
  ['ja', 'a、b'],
  ['ar', '\u2068a\u2069، \u2068b\u2069'],
])('a list of labels in %s has no "and"', async (tag, expected) => {
  await setLanguage(tag);
  expect(t(list(['a', 'b'], 'commas'))).toBe(expected);
});

test('a list of nothing but names runs from the right inside an Arabic sentence', async () => {
  await setLanguage('ar');
  const values = { cards: list(['a', 'b'], 'commas') };
  expect(t({ code: 'clouProposal.suggest', values })).toContain('\u2068\u200f\u2068a\u2069');
});

test('a flag or a date in an Arabic sentence keeps its order', async () => {
  await setLanguage('ar');
  expect(t({ code: 'invite.letThem' })).toContain('\u2068--lan\u2069.');
  expect(t({ code: 'case.noDay' })).toContain('\u20682027-01-04\u2069.');
});

test('the check of a translation finds each kind of fault', () => {
  const source = { a: { message: '<b>{who}</b> has {n, plural, one {#} other {#}}' } };
  const faults = (message) => translationFaults('pl', { a: { message } }, source).map((fault) => fault.slice(21));
  const forms = '{n, plural, one {#} few {#} many {#} other {#}}';
  expect(faults(`<b>{who}</b> ${forms}`)).toEqual([]);
  expect(faults('')).toEqual(['is missing.']);
  expect(faults(`{kto} ${forms}`)).toEqual(['lacks <b>.', 'lacks {who}.', 'has {kto}, which it may not use.']);
  expect(faults(`<b>{who}</b> ${forms.replace('few {#}', '')}`)).toEqual(['lacks the plural form "few" of {n}.']);
  expect(faults('{who')).toEqual([expect.stringContaining('does not parse')]);
});

test.each([
  'Verdächtige,Waffen,Räume',
  'Cultistes,Armes,Lieux',
  'SOSPECHOSOS,Armas,Habitaciones',
  'Suspeitos,Arma,Cômodos',
  'Podejrzani,Broń,Pomieszczenia',
  '容疑者,凶器,部屋',
  '嫌疑人,武器,房间',
  'المشتبه بهم,الأسلحة,الغرف',
])('a cast sheet may be headed %s', (row) => {
  expect(row.split(',').map((heading) => packOfHeading(heading))).toEqual(['suspects', 'weapons', 'rooms']);
});
