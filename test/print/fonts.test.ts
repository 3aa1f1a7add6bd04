import { expect, it } from 'vitest';
import { INSTALLED_SUPPLIES } from '../../src/cli/print-supplies.js';
import { loadTypesetter } from '../../src/print/fonts.js';

const FACES = ['condensed', 'smallCaps', 'text', 'italic', 'bold'] as const;

function symbols(first: number, last: number) {
  return String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, index) => first + index));
}

async function unprintable(words: string) {
  const typeset = await loadTypesetter(FACES, words, INSTALLED_SUPPLIES.readFont);
  return FACES.flatMap((face) => typeset(words, face).flatMap(({ font, text }) => (font ? [] : text)));
}

it('has every Latin, Vietnamese, Greek and Cyrillic letter in every face', async () => {
  const blocks = symbols(0x20, 0x24f) + symbols(0x370, 0x4ff) + symbols(0x1e00, 0x1fff);
  expect(await unprintable(blocks.replace(/\P{L}/gu, ''))).toEqual([]);
});

it('has all of Western text in the Latin files, which are the only ones read for it', async () => {
  expect(await unprintable(`${symbols(0x20, 0x7e)}${symbols(0xc0, 0xff)}‘’“”–—`)).toEqual([]);
});

it('sets accents typed apart from their letters, and passes over invisible characters', async () => {
  expect(await unprintable(`${'Thảo Ọ̀ṣun'.normalize('NFD')}\u200d\ufe0f\u00ad`)).toEqual([]);
});
