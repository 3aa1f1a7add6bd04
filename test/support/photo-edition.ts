import { randomBytes } from 'node:crypto';
import sharp from 'sharp';
import { BUILT_IN } from '../../src/edition/built-in.js';
import { withPictures } from '../../src/protocol/pictures.js';

/** Clou with a different photograph on every card, about so many megabytes of them in all. */
export async function photoEdition(megabytes: number) {
  const { suspects, weapons, rooms } = BUILT_IN.clou;
  const cards = [...suspects, ...weapons, ...rooms];
  // Noise does not compress, so a PNG takes three bytes a pixel.
  const side = Math.floor(Math.sqrt((megabytes * 2 ** 20) / cards.length / 3.03));
  const pictures = new Map<string, string>();
  for (const { name } of cards) {
    const noise = sharp(randomBytes(3 * side * side), { raw: { width: side, height: side, channels: 3 } });
    pictures.set(name, `data:image/png;base64,${(await noise.png().toBuffer()).toString('base64')}`);
  }
  return withPictures(BUILT_IN.clou, ({ name }) => pictures.get(name));
}
