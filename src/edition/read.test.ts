import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { complaints, NAMES_ALONE, SMALL_BOARD } from '../../test/support/editions.js';
import { fuzzRuns } from '../../test/support/fuzz.js';
import { range } from '../core/lists.js';
import { orThrow } from '../core/refusal.js';
import { nameKey } from '../formats/names.js';
import { checkEdition } from './check/check.js';
import { deckOf } from './edition.js';
import { MAX_NAME } from './limits.js';
import { readEdition } from './read.js';
import { writeEdition } from './write.js';

const EXAMPLE = readFileSync(new URL('../../examples/accounts.yaml', import.meta.url), 'utf8');
const AWKWARD = ['No', '007', '1984', 'null', '1e3', '0x1F', 'true', '1.50', '2001-01-01', '12:30', '~'];

test('names that YAML would take for other things stay text, coming in and going out', () => {
  const edition = orThrow(
    readEdition(EXAMPLE.replace(/weapons: .*/, `weapons: [${AWKWARD.join(', ')}]`).replace('  - 007\n', '')),
  );
  expect(deckOf(edition).weapons).toEqual(AWKWARD);
  for (const version of ['1.1', '1.2'] as const) expect(parse(writeEdition(edition), { version })).toEqual(edition);
});

test('every problem comes at once, in order, with its line and cell', () => {
  const text = `format: 1
game: clou
title: Faults
suspects:
  - Priya
  - name: Tom
    colour: #a33
  - PRIYA
weapons: [Stapler, Mug, Lanyard]
rooms: [Lobby, Kitchen, Archive, Roof]
board: |
  ABC#D

  abc#d
  ..a##
`;
  const expected = [
    'line 7: The colour is empty, since # begins a comment. Write it like "#a33" or "#aa3333", with the quotes.',
    'line 8: "PRIYA" repeats the suspect "Priya". Rename one of them.',
    'line 14, cell E2: "Roof" cannot be reached from the other rooms. Join its door to them with squares.',
    'line 15, cell C3: This door (a) does not touch its room, "Lobby". Move it beside the room, or make it a plain square.',
  ];
  expect(complaints(readEdition(text))).toEqual(expected);
  expect(complaints(readEdition(text.replaceAll('\n', '\r\n')))).toEqual(expected);
});

test('JSON is read too, indented with tabs or not at all', () => {
  const expected = checkEdition(NAMES_ALONE);
  for (const indent of ['', '\t'])
    expect(readEdition(JSON.stringify({ ...NAMES_ALONE, victim: null }, null, indent))).toEqual(expected);
});

const BOMB = range(30).map((n) => `a${n + 1}: &a${n + 1} [${`*a${n}, `.repeat(9)}]`);

test.each([
  ['empty', '# nothing\n', /empty/],
  ['cut-off', JSON.stringify(NAMES_ALONE).slice(0, 90), /^line 1: This is not valid YAML or JSON/],
  ['deeply nested', '['.repeat(1e6), /nested more than 20 deep/],
  ['deeply indented', '- '.repeat(1e5), /nested more than 20 deep/],
  ['alias-bombed', ['a0: &a0 x', ...BOMB].join('\n'), /aliases expand/],
  ['self-containing', 'a: &a [*a]', /refers to nothing above it/],
  ['oversized', ' '.repeat(9 * 2 ** 20), /limit is 8192 kB/],
  ['wordy', `[${'a,'.repeat(1e6)}]`, /words and signs/],
  ['all bad escapes', `title: "${'\\q'.repeat(4e6)}"`, /^line 1: .*Invalid escape/],
  ['doubled', `${EXAMPLE}---\n${EXAMPLE}`, /second document/],
  ['repetitive', `${EXAMPLE}title: Again\n`, /^line 27: "title" is given twice/],
  ['a cast sheet', 'Suspects,Weapons,Rooms\nAnn,Mug,Roof', /edition new --from/],
  ['prose', 'Dear all,\nwho did it?', /not an edition/],
])('a file that is %s is refused plainly', (_, text, expected) => {
  expect(complaints(readEdition(text))[0]).toMatch(expected);
});

test('whatever is written is read back', () => {
  const name = fc.oneof(
    fc.string({ unit: 'grapheme' }),
    fc.string({ unit: fc.constantFrom(...`-:#&*!|>'"%@\`[]{},? \\0`) }),
  );
  const isFit = (text: string) =>
    /[\p{L}\p{N}\p{P}\p{S}]/u.test(text) && nameKey(text) !== '' && [...text].length <= MAX_NAME;
  fc.assert(
    fc.property(name.filter(isFit), name.filter(isFit), (title, last) => {
      const edition = orThrow(
        checkEdition({ ...NAMES_ALONE, title, suspects: ['Ann Archer', 'Bo Bellweather', last], board: SMALL_BOARD }),
      );
      expect([edition.title, edition.suspects[2].name]).toEqual([title.trim(), last.trim()]);
      expect(orThrow(readEdition(writeEdition(edition)))).toEqual(edition);
    }),
    fuzzRuns(),
  );
});

test('a damaged file is read or refused, and never throws', () => {
  const junk = fc.string({ unit: fc.constantFrom(...`-:#&*!|>'"%[]{},? \n\ta1`), maxLength: 6 });
  const cut = fc.tuple(fc.nat(EXAMPLE.length), fc.nat(30), junk);
  const outcomes = new Set<boolean>();
  fc.assert(
    fc.property(fc.array(cut, { maxLength: 3 }), (cuts) => {
      const read = readEdition(
        cuts.reduce((text, [at, gone, put]) => text.slice(0, at) + put + text.slice(at + gone), EXAMPLE),
      );
      outcomes.add(read.ok);
      if (read.ok) expect(checkEdition(read.value)).toEqual(read);
      else expect(read.refusal.message).toMatch(/^(line \d+|The file)/);
    }),
    { ...fuzzRuns(), examples: [[[]], [[[0, 0, '[']]]] },
  );
  expect(outcomes).toEqual(new Set([true, false]));
});
