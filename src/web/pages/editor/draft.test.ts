import { describe, expect, test } from 'vitest';
import { complaints, NAMES_ALONE, SMALL_BOARD, TINY_PICTURE } from '../../../../test/support/editions.js';
import { orThrow } from '../../../core/refusal.js';
import { BUILT_IN } from '../../../edition/built-in.js';
import { checkEdition } from '../../../edition/check/check.js';
import { writeEdition } from '../../../edition/write.js';
import { t } from '../../../i18n/format.js';
import { checkDraft, placedReason } from './check-draft.js';
import { withOpen } from './desk.js';
import { cardsOf, type Draft, EMPTY_DRAFT, readDraft } from './draft.js';
import { layoutOf } from './draft-board.js';
import { sparePhotos, withPhotos } from './draft-photos.js';
import { draftOf, importFile, importText } from './import.js';
import { DOOR, gridOf, mapOf, painted, resized } from './paint.js';
import { namesIn } from './pasted-names.js';
import { retype, withArtRecalled } from './retype.js';
import { SETTINGS, withSetting } from './settings.js';

const DRAFT = draftOf({
  ...NAMES_ALONE,
  suspects: ['Ann', { name: 'Anna', picture: TINY_PICTURE }, 'Wen'],
  passages: [['Lobby', 'Roof']],
  board: SMALL_BOARD,
});
const typed = (pack: 'suspects' | 'rooms', ...texts: string[]) =>
  texts.reduce((draft, text) => retype(draft, pack, text), DRAFT);
const pictured = (draft: Draft) => cardsOf(draft, 'suspects').flatMap((line) => (line.picture ? line.name : []));

describe('a photo stays with its person', () => {
  test.each([
    ['renamed', ['Ann\nAnn\nWen', 'Ann\nAnnie\nWen'], ['Annie']],
    ['rubbed out and typed afresh', ['Ann\n\nWen', 'Ann\nJ\nWen', 'Ann\nJo\nWen'], ['Jo']],
    ['moved', ['Wen\n\nBo\nAnna\nAnn'], ['Anna']],
    ['cut and pasted', ['Ann\nWen', 'Ann\nWen\n', 'Ann\nWen\nAnna'], ['Anna']],
    ['cut, leaving its line', ['Ann\n\nWen', 'Anna\nAnn\n\nWen', 'Anna\nAnn\nJo\nWen'], ['Anna']],
    ['replaced by other people', ['Di\nEd\nFlo'], []],
  ])('%s', (_, texts, expected) => {
    expect(pictured(typed('suspects', ...texts))).toEqual(expected);
  });
});

describe('when a list is pasted again', () => {
  const pasted = (text: string) => retype(DRAFT, 'suspects', text, 'pasted');
  test.each([
    ['in another order', 'Wen\nAnna\nAnn', ['Anna']],
    ['with surnames', 'Wen Li\nAnn Roy\nAnna Berg', ['Anna Berg']],
    ['with two names lengthened', 'Ann\nAnnabel\nWendy', ['Annabel']],
    ['with someone else in her place', 'Ann\nZed\nWen', []],
    ['with two who might be her', 'Wen\nAnn\nAnna Berg\nAnna Roy', []],
  ])('%s', (_, text, expected) => {
    expect(pictured(pasted(text))).toEqual(expected);
    expect(sparePhotos(pasted(text))).toHaveLength(1 - expected.length);
  });
});

test('a removed name that is typed again gets its photo back, and a name that begins with it does not', () => {
  const after = (...names: string[]) =>
    pictured(withArtRecalled(typed('suspects', 'Wen', 'Wen\n', ...names.map((name) => `Wen\n${name}`)), 'suspects'));
  expect([after('A', 'Ann', 'Anna'), after('A', 'Anna', 'Annabel')]).toEqual([['Anna'], []]);
});

test('photos find their cards by file name, and the rest wait', () => {
  const cast = retype(EMPTY_DRAFT, 'suspects', 'Zoë Müller\nPriya Rao\nOld Tom\nWen Li\nWen Wu\n007\n王小明');
  const files = [
    'zoe_muller.JPG',
    '02-RaoPriya (1).webp',
    'tom.png',
    'wen.jpg',
    '007.jpg',
    '王小明.jpg',
    'IMG_007 x.jpg',
  ];
  const { draft } = withPhotos(
    cast,
    files.map((name) => ({ name, picture: name })),
  );
  expect(draft.suspects.map(({ picture }) => picture)).toEqual([
    ...files.slice(0, 3),
    undefined,
    undefined,
    ...files.slice(4, 6),
  ]);
  expect(sparePhotos(draft).map(({ name }) => name)).toEqual(['wen', 'IMG 007 x']);
});

test.each([4, 7, BUILT_IN.clou.rooms.length, 12])('Clou with %i rooms of one’s own has a whole board', (count) => {
  const rooms = Array.from({ length: count }, (_, room) => `Floor ${room}`).join('\n');
  const { edition } = checkDraft(retype(draftOf(BUILT_IN.clou), 'rooms', rooms, 'pasted'));
  const generated = layoutOf({ ...retype(EMPTY_DRAFT, 'rooms', rooms), seed: draftOf(BUILT_IN.clou).seed }).map;
  expect(edition?.board).toBe(count === BUILT_IN.clou.rooms.length ? BUILT_IN.clou.board : generated);
});

test.each([SMALL_BOARD, undefined])('passages that share a room are a fault, and stay in the download', (board) => {
  const passages = [
    ['Lobby', 'Roof'],
    ['Lobby', 'Kitchen'],
  ];
  const { data, faults } = checkDraft(draftOf({ ...NAMES_ALONE, passages, board }));
  expect(data).toMatchObject({ passages });
  expect(faults.map(({ message }) => message)).toEqual([expect.stringContaining('already has a passage')]);
});

test('opening an edition shelves the last, unless that is blank or the same', () => {
  const clou = draftOf(BUILT_IN.clou);
  const desk = [DRAFT, clou, EMPTY_DRAFT, DRAFT].reduce(withOpen, { draft: EMPTY_DRAFT, others: [] });
  expect(desk).toEqual({ draft: DRAFT, others: [clou] });
});

describe('a painted board follows its rooms', () => {
  test('when they are reordered and renamed', () => {
    const layout = layoutOf(typed('rooms', 'Roof\nKitchen\nArchive\nLobby', 'Attic\nKitchen\nArchive\nLobby'));
    expect(layout).toEqual({ map: 'DD...BB\nDDd.bBB\n...*...\nCCc.aAA\nCC...AA\n', passages: [[3, 0]] });
  });

  test('when two are renamed at once', () => {
    expect(layoutOf(retype(DRAFT, 'rooms', 'Foyer\nKitchen\nArchive\nAttic', 'pasted'))).toEqual(layoutOf(DRAFT));
  });

  test('when one goes and comes back', () => {
    expect(layoutOf(typed('rooms', 'Kitchen\nArchive\nRoof')).map).toBe(
      '##...AA\n##..aAA\n...*...\nBBb.cCC\nBB...CC\n',
    );
    expect(layoutOf(typed('rooms', 'Kitchen\nArchive\nRoof', 'Lobby\nKitchen\nArchive\nRoof'))).toEqual(
      layoutOf(DRAFT),
    );
  });
});

test('brushes paint rectangles, and a door goes to each room that it touches in turn', () => {
  const grid = gridOf('A.B\n...\n...');
  const paint = (from: typeof grid | null, brush: string, a: number, b = a) => from && painted(from, brush, a, b);
  expect(paint(grid, '#', 7, 5)?.symbols.join('')).toBe('A.B.##.##');
  const first = paint(grid, DOOR, 1);
  const second = paint(first, DOOR, 1);
  expect([first, second, paint(second, DOOR, 1)].map((each) => each?.symbols[1])).toEqual(['a', 'b', '.']);
  expect([paint(grid, DOOR, 0), paint(grid, DOOR, 7)]).toEqual([null, null]);
  expect(mapOf(resized(grid, 4, 1))).toBe('A.B.\n');
});

test.each([
  ['1. Priya\n2) Old Tom\n\n• 007\r\n', ['Priya', 'Old Tom', '007']],
  ['Priya, Old Tom, Wen', ['Priya', 'Old Tom', 'Wen']],
  ['Okafor, Jr.', ['Okafor, Jr.']],
  ['"Rao, Priya" <p@example.com>, Wen <w@example.com>', ['Rao, Priya', 'Wen']],
  ['Priya <p@example.com>; Wen', ['Priya', 'Wen']],
  ['To: Priya <p@example.com>, old.tom@example.com,\nCc: <wen@example.com>', ['Priya', 'Old Tom', 'Wen']],
  ['Priya, Old Tom and Wen.', ['Priya', 'Old Tom', 'Wen']],
  ['Rope, Salt and Pepper, and Okafor Jr.', ['Rope', 'Salt and Pepper', 'Okafor Jr.']],
  ['Salt and Pepper\nRope and Pulley', ['Salt and Pepper', 'Rope and Pulley']],
  ['Priya, Old Tom, Wen,\nAnn', ['Priya', 'Old Tom', 'Wen', 'Ann']],
  ['"Rao, Priya", "Li, Wen", Tom', ['Rao, Priya', 'Li, Wen', 'Tom']],
  ['Rao, Priya\nOkafor, Tom, Jr.\nLi, Wen', ['Rao, Priya', 'Okafor, Tom, Jr.', 'Li, Wen']],
  ['Coming so far:\n- [x] Priya\n•\tOld Tom,\n@Wen', ['Priya', 'Old Tom', 'Wen']],
  ['Names\nPriya\nWen', ['Priya', 'Wen']],
])('the names in %j', (text, names) => {
  expect(namesIn(text)).toEqual(names);
});

test.each([
  'Suspects: Priya, Old Tom, Wen\n\nWeapons\n- Stapler\n- Cold Coffee\n- Lanyard\nRooms:\nLobby; Kitchen; Archive; Roof',
  'Suspects\tWeapons\tRooms\nPriya\tStapler\tLobby\nOld Tom\tCold Coffee\tKitchen\nWen\tLanyard\tArchive\n\t\tRoof',
])('a paste with headings gives what the command line gives', (text) => {
  const draft = importText(text)?.apply({ ...EMPTY_DRAFT, title: NAMES_ALONE.title }) ?? EMPTY_DRAFT;
  expect(checkDraft(draft).edition).toEqual(orThrow(checkEdition(NAMES_ALONE)));
});

describe('files', () => {
  const reopen = async (data: object) => orThrow(await importFile(new Blob([writeEdition(data)])));

  test('an edition comes back as it was', async () => {
    for (const edition of [...Object.values(BUILT_IN), checkDraft(DRAFT).preview]) {
      expect(checkDraft((await reopen(edition)).apply(EMPTY_DRAFT)).edition).toEqual(edition);
    }
  });

  test('so does a faulty draft, whose faults have their lines', async () => {
    const faulty = typed('suspects', 'Anna\n\nANNA');
    const { data, faults } = checkDraft(faulty);
    expect(faults.map((fault) => t(placedReason(faulty, fault)))).toEqual([
      expect.stringContaining('There are 2 suspects'),
      'Line 3: "ANNA" repeats the suspect "Anna". Rename one of them.',
    ]);
    const opened = await reopen(data);
    expect(opened.problems).toHaveLength(2);
    expect(checkDraft(opened.apply(EMPTY_DRAFT)).data).toEqual(data);
  });

  test('a picture that is an address never reaches the page', async () => {
    const opened = await reopen({
      ...NAMES_ALONE,
      suspects: [{ name: 'Tom', picture: 'https://example.com/tom.png' }],
    });
    expect(JSON.stringify(opened.apply(EMPTY_DRAFT))).not.toContain('example.com');
  });

  test('a newer format is not guessed at', async () => {
    expect(complaints(await importFile(new Blob([JSON.stringify({ ...NAMES_ALONE, format: 2 })])))[0]).toContain(
      'newer',
    );
  });
});

test('a setting lends enough rooms to seat the cast, and leaves typed names alone', () => {
  const lend = (draft: Draft) => checkDraft(withSetting(withSetting(draft, SETTINGS[0]), SETTINGS[1])).edition;
  const seven = retype(EMPTY_DRAFT, 'suspects', [...'ABCDEFG'].join('\n'));
  expect(lend(seven)?.rooms.map(({ name }) => name)).toEqual(t(SETTINGS[1].rooms).split('\n').slice(0, 7));
  const cult = lend(retype({ ...seven, game: 'cthluedo' }, 'rooms', [...'WXYZ'].join('\n')));
  expect([cult?.rooms[0].name, cult?.weapons.length]).toEqual(['W', 4]);
});

test('a stored draft is read back, and anything else is not', () => {
  expect(readDraft(JSON.parse(JSON.stringify(DRAFT)))).toEqual(DRAFT);
  expect([null, {}, { ...DRAFT, rooms: [7] }].map(readDraft)).toEqual([undefined, undefined, undefined]);
});

test('the faults of a list come in the order of their lines', () => {
  const faulty = typed('suspects', `Ann\nann\n${'x'.repeat(70)}`);
  expect(checkDraft(faulty).faults.map((fault) => t(placedReason(faulty, fault)).slice(0, 6))).toEqual([
    'Line 2',
    'Line 3',
  ]);
});
