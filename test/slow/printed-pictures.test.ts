import { readFileSync } from 'node:fs';
import { extractImages } from 'unpdf';
import { expect, it } from 'vitest';
import { INSTALLED_SUPPLIES } from '../../src/cli/print-supplies.js';
import { orThrow } from '../../src/core/refusal.js';
import { BUILT_IN } from '../../src/edition/built-in.js';
import { checkEdition } from '../../src/edition/check/check.js';
import type { Edition } from '../../src/edition/edition.js';
import { makeKit } from '../../src/print/kit.js';
import { readPdf } from '../support/pdf.js';
import { isInk, PNG_KINDS, SIDE, turnedPictures } from '../support/pictures.js';

/** The pictures on a kit's cards, as another program decodes them, in red, green, blue and alpha. */
async function printed(edition: Edition) {
  const options = { paper: 'a4', inkSaver: true, backs: false, poster: false } as const;
  const { pdf } = orThrow(await makeKit(edition, options, INSTALLED_SUPPLIES));
  const sheets = (await readPdf(pdf)).flatMap(({ text }, index) => (text.includes('cross to cross') ? index + 1 : []));
  const images = [];
  for (const sheet of sheets) images.push(...(await extractImages(pdf.slice(), sheet)));
  return images.map(({ data, width, height, channels }) =>
    Array.from({ length: width * height }, (_, index) => {
      const [red, green, blue, alpha = 255] = data.subarray(index * channels, (index + 1) * channels);
      return alpha === 0 ? [0, 0, 0, 0] : [red, green, blue, alpha];
    }),
  );
}

it.each(['png-interlaced-palette', 'png-transparent-key'])('prints %s like its plain twin', async (name) => {
  const open = (file: string) =>
    orThrow(checkEdition(JSON.parse(readFileSync(`test/fixtures/print/${file}.json`, 'utf8'))));
  const plain = await printed(open(`${name}.plain`));
  expect(plain).toHaveLength(1);
  expect(await printed(open(name))).toEqual(plain);
});

it('prints every kind of PNG, and every EXIF turn, upright and with its transparency', async () => {
  const kinds = [...PNG_KINDS, ...(await turnedPictures())];
  const suspects = kinds.map(({ name, picture }) => ({ ...BUILT_IN.clou.suspects[0], name, picture }));
  const pictures = await printed({ ...BUILT_IN.clou, suspects });
  expect(pictures).toHaveLength(52 + 16);
  kinds.forEach(({ name, clear }, index) => {
    const seen = pictures[index].map(([red, , , alpha]) => (alpha === 0 ? ' ' : red < 128 ? '#' : '.'));
    const wanted = seen.map((_, at) => (isInk(at % SIDE, Math.floor(at / SIDE)) ? '#' : clear ? ' ' : '.'));
    expect(seen.join(''), name).toBe(wanted.join(''));
  });
});
