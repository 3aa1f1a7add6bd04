import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { layOut } from '../../src/art/lettering.js';
import { BREAK, markBreaks } from '../../src/art/line-breaks.js';
import type { Text } from '../../src/art/shapes.js';
import { INSTALLED_SUPPLIES } from '../../src/cli/print-supplies.js';
import { orThrow } from '../../src/core/refusal.js';
import { checkEdition } from '../../src/edition/check/check.js';
import { loadTypesetter } from '../../src/print/fonts.js';
import { makeKit } from '../../src/print/kit.js';
import { paragraph } from '../../src/print/paragraphs.js';
import { readPdf } from '../support/pdf.js';

async function setLine(words: string) {
  const files: string[] = [];
  const typeset = await loadTypesetter(['text'], words, (file) => {
    files.push(file);
    return INSTALLED_SUPPLIES.readFont(file);
  });
  return { runs: typeset(words, 'text'), noto: files.flatMap((file) => file.match(/^noto-sans-(\w+)/)?.[1] ?? []) };
}

/** Sets a paragraph in letters one em wide. */
function setParagraph(width: number, ...spans: string[]) {
  const measure = (words: string) => words.replace(/\p{M}/gu, '').length;
  return paragraph(
    spans.map((words) => ({ words, face: 'text', fill: '#000' })),
    width,
    1,
    measure,
  ).shapes as Text[];
}

it('prints names in seven scripts on the cards and the notebook sheets', async () => {
  const edition = orThrow(checkEdition(JSON.parse(readFileSync('test/fixtures/print/scripts.json', 'utf8'))));
  const options = { paper: 'a4', inkSaver: true, backs: false, poster: false } as const;
  const kit = orThrow(await makeKit(edition, options, INSTALLED_SUPPLIES));
  expect(kit.warnings).toEqual([]);
  const pages = await readPdf(kit.pdf);
  for (const part of ['cross to cross', 'Notebook sheets · page']) {
    const text = pages.find((page) => page.text.includes(part))?.text.replace(/[\s\p{C}]/gu, '');
    // This reader gives Devanagari in the order of its glyphs, so only a part of that name can be matched.
    for (const word of ['ليلى', 'حسن', 'נועה', 'כהן', '王小明', 'さくら', '김민준', 'या', 'สมศัก', 'Room7', 'غرفة'])
      expect(text, part).toContain(word);
  }
});

it.each([
  ['Room 7 غرفة', ['Room 7 ', 'غرفة']],
  ['غرفة 12 (Bob)', ['(', 'Bob', ')', ' ', '12', ' ', 'غرفة']],
  ['غرفة ١٢', ['١', '٢', ' ', 'غرفة']],
  ['נועה כהן!', ['!', 'כהן', ' ', 'נועה']],
  ['علی\u200cرضا', ['علی\u200cرضا']],
  ['مـحـمد', ['مـحـمد']],
])('sets %s from left to right as %j', async (words, across) => {
  expect((await setLine(words)).runs.map(({ text }) => text)).toEqual(across);
});

it.each([
  ['Łukasz', []],
  ['ليلى', ['arabic']],
  ['王小明', ['sc']],
  ['佐藤さくら', ['jp']],
  ['山﨑 𠮷田 ｱｷ', ['jp', 'sc']],
])('has every letter of %s, and reads only %j for it', async (words, families) => {
  const { runs, noto } = await setLine(words);
  expect(runs.filter(({ font }) => !font)).toEqual([]);
  expect([...new Set(noto)]).toEqual(families);
});

it.each([
  ['他说：“好。”再见', '他|说：|“好。”|再|见'],
  ['「カード」をちょっとBobに', '「カー|ド」|を|ちょっ|と|Bob|に'],
  ['ผู้เล่นทอยลูกเต๋า', 'ผู้|เล่น|ทอย|ลูกเต๋า'],
  ['김민준 and Bob', '김민준 and Bob'],
])('may break %s as %s', (words, broken) => expect(markBreaks(words).replaceAll(BREAK, '|')).toBe(broken));

it('breaks a Japanese caption at its pause, unless that would make it much smaller', () => {
  const lines = (words: string) => layOut(words, 'text', 1, { width: 10.5, height: 3 }).lines;
  expect(lines('完全防音。なんと好都合なこと。')).toEqual(['完全防音。', 'なんと好都合なこと。']);
  expect(lines('とても大きなペンギンの群れ')).toEqual(['とても大きな', 'ペンギンの群れ']);
  expect(lines('そう。切る権利は契約書に書いてある。')[0]).not.toBe('そう。');
});

it('wraps Chinese with no stop at the start of a line, and no space between spans', () => {
  const pieces = setParagraph(4, '掷骰', '子吧。然后移动');
  expect(pieces.map(({ text, x }) => [text, x])).toEqual([
    ['掷骰', 0],
    ['子', 2],
    ['吧。然后', 0],
    ['移动', 0],
  ]);
});

it('sets an Arabic paragraph from the right, though it opens in Latin', () => {
  const pieces = setParagraph(12, 'Clou ', 'لعبة عن جريمة');
  expect(pieces.map(({ text, x, anchor }) => [text, x, anchor])).toEqual([
    ['\u200fClou', 12, 'end'],
    ['\u200fلعبة', 7, 'end'],
    ['\u200fعن جريمة', 12, 'end'],
  ]);
});
