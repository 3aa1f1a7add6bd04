import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { complaints, NAMES_ALONE, SMALL_BOARD, TINY_PICTURE, TINY_PNG } from '../../../test/support/editions.js';
import { fuzzRuns } from '../../../test/support/fuzz.js';
import { range } from '../../core/lists.js';
import { orThrow } from '../../core/refusal.js';
import { english } from '../../i18n/format.js';
import { BUILT_IN } from '../built-in.js';
import { deckOf } from '../edition.js';
import { checkEdition, inspectEdition } from './check.js';
import { longGameWarning } from './long-game.js';

const edition = (changes: object) => orThrow(checkEdition({ ...NAMES_ALONE, ...changes }));
const problems = (changes: object) => complaints(checkEdition({ ...NAMES_ALONE, ...changes }));
const names = (count: number, word: string) => range(count).map((index) => `${word} ${index}`);
const CULT = { game: 'cthluedo', weapons: names(4, 'Knife') };

describe('what is left out is supplied', () => {
  test('names alone give a whole edition, which checks as itself', () => {
    const whole = edition({});
    expect(whole.passages).toEqual([
      ['Lobby', 'Archive'],
      ['Kitchen', 'Roof'],
    ]);
    expect(whole.weapons.map((card) => card.icon)).toEqual(['stapler', 'coffee-cup', 'id-card']);
    expect(orThrow(checkEdition(whole))).toEqual(whole);
  });

  test('a garden is green', () => {
    expect(edition({ rooms: ['Hall', 'Study', 'Attic', 'Garden'] }).rooms[3].colour).toBe('#4f8a5b');
  });

  test('the board depends on the rooms and not on the suspects', () => {
    expect(edition({ suspects: names(9, 'Guest') }).board).toBe(edition({}).board);
    expect(edition({ rooms: names(4, 'Cell') }).board).not.toBe(edition({}).board);
  });

  test('a given board has no passages unless it says so', () => {
    expect(edition({ board: SMALL_BOARD })).toMatchObject({ board: SMALL_BOARD, passages: [] });
    expect(edition({ board: SMALL_BOARD, passages: [['lobby', 'ROOF']] }).passages).toEqual([['Lobby', 'Roof']]);
  });

  test.each(['clou', 'cthluedo'])('no two of 32 suspects share an emblem or a colour in %s', (game) => {
    const cast = [{ name: 'Red', colour: '#C0392B', icon: 'cat' }, 'Dr Who', 'Dr No', ...names(29, 'Guest')];
    const { suspects } = edition({ ...CULT, game, suspects: cast });
    expect(new Set(suspects.map((card) => card.icon)).size).toBe(32);
    expect(new Set(suspects.map((card) => card.colour.toLowerCase())).size).toBe(32);
  });

  test('an unknown emblem is replaced by a near one, with a warning', () => {
    const found = inspectEdition({ ...NAMES_ALONE, suspects: ['A', 'B', { name: 'Tom', icon: 'monocle' }] });
    expect(found.edition?.suspects[2].icon).toBe('spectacle-lenses');
    expect(found.warnings).toMatchObject([{ path: ['suspects', 2, 'icon'] }]);
  });

  test("the built-in editions and the records' are kept as they are", () => {
    for (const builtIn of Object.values(BUILT_IN)) expect(orThrow(checkEdition(builtIn))).toEqual(builtIn);
    const folder = new URL('../../../test/cases/records/', import.meta.url);
    const files = readdirSync(folder).filter((name) => name.endsWith('.json'));
    expect(files).not.toEqual([]);
    for (const file of files) {
      const given = JSON.parse(readFileSync(new URL(file, folder), 'utf8')).edition;
      const checked = orThrow(checkEdition(given));
      expect(given).toMatchObject({ ...deckOf(checked), board: checked.board });
    }
  });
});

describe('faults', () => {
  test.each([
    [{ format: 2, rooms: 7 }, /^This edition is in format 2, newer/],
    [{ format: undefined }, /format is missing/],
    [{ game: 'cluo' }, /Did you mean "clou"/],
    [{ title: ' ' }, /title is missing/],
    [{ pasages: [] }, /Did you mean "passages"/],
    [{ suspects: names(33, 'Guest') }, /33 suspects.*Remove 1/],
    [{ weapons: ['Axe'] }, /is 1 weapon,.*Add at least 2/],
    [{ rooms: 'Lobby, Roof' }, /"rooms" is not a list/],
    [{ game: 'cthluedo' }, /as many weapons as locations.*3 and 4/],
    [{ suspects: ['A', 'B', 'x'.repeat(61)] }, /^suspects, number 3: .*too long/],
    [{ suspects: ['A', 'B', '\u200b'] }, /has no name/],
    [{ suspects: ['A', 'B', 'C\x1b[2J'] }, /"C\ufffd\[2J" holds a line break or a control code/],
    [{ suspects: ['A', 'Zoë', 'ZOE\u0308'] }, /repeats the suspect "Zoë"/],
    [{ weapons: ['A', 'B', 'old  tom'] }, /repeats the suspect "Old Tom"/],
    [{ weapons: ['A', 'B', { name: 'C', colour: 'url(x)' }] }, /not a colour/],
    [{ passages: [['Lobby', 'Rof']] }, /Did you mean "Roof"/],
    [{ passages: [['Roof', 'roof']] }, /to itself/],
    [
      {
        passages: [
          ['Lobby', 'Roof'],
          ['Roof', 'Kitchen'],
        ],
      },
      /"Roof" already has a passage/,
    ],
    [{ ...CULT, passages: [['Lobby', 'Roof']] }, /no secret passages/],
    [{ board: `${SMALL_BOARD}${'.'.repeat(27)}` }, /27 wide/],
    [{ board: `${SMALL_BOARD}${' '.repeat(70_000)}\n${'.'.repeat(9000)}` }, /text is far too long/],
    [{ board: SMALL_BOARD.replace('...*', '?..*') }, /^cell A3: "\?" means nothing/],
    [{ board: SMALL_BOARD.replace('...*', 'E..*') }, /^cell A3: "E" stands for no room/],
    [{ board: SMALL_BOARD.replace('*...', '*..a') }, /^cell G3: This door \(a\) does not touch its room, "Lobby"/],
    [{ board: SMALL_BOARD.replace('d', '.') }, /^cell F4: "Roof" has no door/],
    [{ board: SMALL_BOARD.replace(/d/gi, '#') }, /"Roof" is not on the board/],
    [{ board: 'ABC#D\nabc#d' }, /^cell E2: "Roof" cannot be reached/],
    [{ ...CULT, board: SMALL_BOARD.replace('*', '.') }, /no centre/],
    [{ ...CULT, board: 'ABCD*\nabcd#' }, /centre has no way out/],
    [{ ...CULT, board: '*ABC#D\n.abc#d' }, /"Roof" cannot be reached from the centre/],
  ])('%j gives one problem', (changes, expected) => {
    expect(problems(changes)).toEqual([expect.stringMatching(expected)]);
  });

  test.each([
    ['no centre in Clou', { board: 'ABCD\nabcd' }],
    ['ragged rows', { board: 'ABCD\nabcd..\n.' }],
    ['a room reached through another', { board: 'ABCCCD\nabc#cd' }],
    ['a room reached by its passage', { board: 'ABC#D\nabc#d', passages: [['Lobby', 'Roof']] }],
    ['names that are numbers, squares or dangerous keys', { rooms: [1984, 'B2', '__proto__', 'constructor'] }],
    ['names that differ by an accent', { suspects: ['José', 'Jose', '😀'.repeat(60)] }],
  ])('%s is allowed', (_, changes) => {
    expect(problems(changes)).toEqual([]);
  });

  test('a picture is a whole, modest PNG or JPEG, and never an address', () => {
    const withPicture = (picture: string) => ({ suspects: ['A', 'B', { name: 'C', picture }] });
    const png = (bytes: Buffer) => `data:image/png;base64,${bytes.toString('base64')}`;
    const vast = Buffer.from(TINY_PNG);
    vast.writeUInt32BE(30_000, 16);
    expect(edition(withPicture(TINY_PICTURE.replace('png', 'jpg'))).suspects[2].picture).toBe(TINY_PICTURE);
    for (const address of [
      'tom.jpg',
      '/tmp/tom.png',
      'https://example.com/tom.png',
      'data:image/svg+xml;base64,AAAA',
    ]) {
      expect(problems(withPicture(address))).toEqual([expect.stringContaining('must be a PNG or JPEG data: URI')]);
    }
    expect(problems(withPicture(png(TINY_PNG.subarray(0, 50))))[0]).toContain('not a whole PNG or JPEG');
    expect(problems(withPicture(`${TINY_PICTURE}"><script>`))[0]).toContain('not a whole PNG or JPEG');
    const heavy = png(Buffer.concat([TINY_PNG, Buffer.alloc(1.9e6)]));
    expect(problems({ suspects: [...'ABC'].map((name) => ({ name, picture: heavy })) })[0]).toContain('more than 5 MB');
    expect(problems(withPicture(png(vast)))[0]).toContain('30000 by 1 pixels');
    expect(problems(withPicture(png(Buffer.alloc(3 * 2 ** 20))))[0]).toContain('larger than 2 MB');
  });
});

test('only a large cast is warned of a long game', () => {
  expect(Object.values(BUILT_IN).map(longGameWarning)).toEqual([null, null]);
  expect(english(longGameWarning(edition({ suspects: names(30, 'Guest') })) ?? '')).toContain('37 cards');
});

describe('fuzzing', () => {
  const expectSettled = (data: unknown) => {
    const checked = checkEdition(data);
    if (checked.ok) expect(checkEdition(checked.value)).toEqual(checked);
    else expect(checked.refusal.problems).not.toEqual([]);
  };

  test('any value in any field is accepted for good, or refused with a reason', () => {
    const fields = [...Object.keys(NAMES_ALONE), 'victim', 'passages', 'board'];
    const card = fc.dictionary(fc.constantFrom('name', 'icon', 'colour', 'picture', 'text'), fc.jsonValue());
    const value = fc.oneof(
      fc.jsonValue(),
      fc.array(fc.oneof(card, fc.string({ unit: 'binary' })), { minLength: 3, maxLength: 5 }),
    );
    const changes = fc.dictionary(fc.constantFrom(...fields), value, { maxKeys: 2 });
    fc.assert(
      fc.property(changes, (change) => expectSettled({ ...NAMES_ALONE, board: SMALL_BOARD, ...change })),
      fuzzRuns(),
    );
  });

  test('so is any scribble on the board', () => {
    const scribbles = fc.array(fc.tuple(fc.nat(SMALL_BOARD.length - 1), fc.constantFrom(...'.#*AaDdEz \n\r\t😀')));
    fc.assert(
      fc.property(fc.constantFrom('clou', 'cthluedo'), scribbles, (game, marks) => {
        const board = marks.reduce((map, [index, symbol]) => map.with(index, symbol), [...SMALL_BOARD]).join('');
        expectSettled({ ...NAMES_ALONE, ...CULT, game, board });
      }),
      fuzzRuns(),
    );
  });
});
