import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { deckOf } from '../src/edition/edition.js';
import { foulplay, scratchFolder } from './support/cli.js';
import { NAMES_ALONE, TINY_PICTURE, TINY_PNG } from './support/editions.js';

function fileIn(folder: string, name: string, contents: string | Uint8Array) {
  writeFileSync(join(folder, name), contents);
  return join(folder, name);
}

test('new makes an edition that show prints unchanged', async () => {
  const flags = ['--from', 'examples/cast.csv', '--game', 'cthluedo', '--title', 'No'];
  const [yaml, json] = await Promise.all([
    foulplay('edition', 'new', ...flags),
    foulplay('edition', 'new', ...flags, '--json'),
  ]);
  expect(yaml).toMatchObject({ code: 0, stderr: '' });
  expect(JSON.parse(json.stdout)).toMatchObject({ game: 'cthluedo', title: 'No', board: expect.stringContaining('*') });
  expect(await foulplay('edition', 'show', fileIn(scratchFolder(), 'made.yaml', yaml.stdout), '--json')).toEqual(json);
});

test('a picture beside the edition is inlined, and a missing one is reported with the other problems', async () => {
  const folder = scratchFolder();
  fileIn(folder, 'tom.png', TINY_PNG);
  const withPicture = (picture: string, last: string) =>
    fileIn(
      folder,
      `${last}.json`,
      JSON.stringify({ ...NAMES_ALONE, suspects: [{ name: 'Tom', picture }, 'Bo', last] }, null, 1),
    );
  const shown = await foulplay('edition', 'show', withPicture('tom.png', 'Cy'), '--json');
  expect(JSON.parse(shown.stdout).suspects[0].picture).toBe(TINY_PICTURE);

  const faulty = withPicture('gone.png', 'bo');
  const checked = await foulplay('edition', 'check', faulty, 'examples/accounts.yaml');
  expect(checked.code).toBe(1);
  expect(checked.stderr.trim().split('\n')).toEqual([
    expect.stringMatching(/bo\.json: line 8: The picture "gone.png" .*no such file/),
    `${faulty}: line 11: "bo" repeats the suspect "Bo". Rename one of them.`,
  ]);
  expect(checked.stdout).toContain('is ready to play: 5 suspects, 4 weapons and 4 rooms, for 2 to 4 players.');
});

test('a photo is inlined the right way up, without where it was taken', async () => {
  const folder = scratchFolder();
  const photo = sharp({ create: { width: 8, height: 4, channels: 3, background: 'red' } })
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '51/1 30/1 0/1' } });
  fileIn(folder, 'tom.jpg', await photo.jpeg().toBuffer());
  const edition = JSON.stringify({ ...NAMES_ALONE, suspects: [{ name: 'Tom', picture: 'tom.jpg' }, 'Bo', 'Cy'] });
  const { stdout } = await foulplay('edition', 'show', fileIn(folder, 'tom.json', edition), '--json');
  const { width, height, exif } = await sharp(
    Buffer.from(JSON.parse(stdout).suspects[0].picture.split(',')[1], 'base64'),
  ).metadata();
  expect({ width, height, exif }).toEqual({ width: 4, height: 8, exif: undefined });
});

test('wrong usage exits with 2', async () => {
  expect(await foulplay('edition', 'new', '--from', 'examples/cast.csv', '--game', 'chess')).toMatchObject({
    code: 2,
    stdout: '',
  });
});

const SHEETS = 'test/fixtures/sheets';
const CASES = Object.entries(JSON.parse(readFileSync(`${SHEETS}/expected.json`, 'utf8')));

test.each(CASES)('%s gives its answer', async (file, { flags = [], refused, suspects, weapons, rooms }) => {
  const command = file.endsWith('.yaml') ? ['show'] : ['new', ...flags, '--from'];
  const { code, stdout, stderr } = await foulplay('edition', ...command, `${SHEETS}/${file}`, '--json');
  if (refused) return expect({ code, stderr }).toEqual({ code: 1, stderr: expect.stringContaining(refused) });
  expect(deckOf(JSON.parse(stdout))).toEqual({ suspects, weapons, rooms });
  expect(stderr).toMatch(file === 'cp1250.csv' ? /read as windows-1250: "Księgowa Żaneta"/ : /^$/);
});

test('a sheet with other headings has them named, with the flags that choose among them', async () => {
  const { stderr } = await foulplay('edition', 'new', '--from', `${SHEETS}/staff.csv`);
  expect(stderr).toMatch(/"Employee ID", "Name", "Department",? and "Desk toy".*--suspects/s);
});
