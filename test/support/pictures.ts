import { crc32, deflateSync } from 'node:zlib';
import sharp from 'sharp';

export const SIDE = 16;
/** For each pass of Adam7: its first column and row, and the steps between them. */
const PASSES = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];
const DEPTHS = { 0: [1, 2, 4, 8, 16], 2: [8, 16], 3: [1, 2, 4, 8], 4: [8, 16], 6: [8, 16] };

/** A letter F, which looks different under every turn and flip. */
export const isInk = (x: number, y: number) =>
  x > 2 && y > 1 && ((x < 6 && y < 14) || (y < 5 && x < 13) || (y > 6 && y < 10 && x < 10));

const steps = (first: number, step: number) =>
  Array.from({ length: Math.ceil((SIDE - first) / step) }, (_, index) => first + index * step);
const uri = (type: string, bytes: Buffer) => `data:image/${type};base64,${bytes.toString('base64')}`;

function chunk(name: string, data: Iterable<number>) {
  const framed = Buffer.from([0, 0, 0, 0, ...Buffer.from(name), ...data, 0, 0, 0, 0]);
  framed.writeUInt32BE(framed.length - 12);
  framed.writeUInt32BE(crc32(framed.subarray(4, -4)), framed.length - 4);
  return framed;
}

/** A black F. Its ground is white, or transparent if the kind has alpha or is `keyed`. */
function png(type: number, depth: number, interlaced: boolean, keyed: boolean) {
  const pixel = (ink: boolean) => {
    const value = (ink ? 0 : type === 3 ? 1 : 2 ** depth - 1).toString(2).padStart(depth, '0');
    return value.repeat(type === 2 || type === 6 ? 3 : 1) + (type > 3 ? (ink ? '1' : '0').repeat(depth) : '');
  };
  const rows = (interlaced ? PASSES : [[0, 0, 1, 1]]).flatMap(([left, top, across, down]) =>
    steps(top, down).flatMap((y) => {
      const bits = steps(left, across)
        .map((x) => pixel(isInk(x, y)))
        .join('');
      return [0, ...(bits.match(/.{1,8}/g) ?? []).map((byte) => Number.parseInt(byte.padEnd(8, '0'), 2))];
    }),
  );
  const white = [(2 ** depth - 1) >> 8, (2 ** depth - 1) & 255];
  const key = type === 3 ? [255, 0] : type === 2 ? [...white, ...white, ...white] : white;
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', [0, 0, 0, SIDE, 0, 0, 0, SIDE, depth, type, 0, 0, Number(interlaced)]),
    ...(type === 3 ? [chunk('PLTE', [0, 0, 0, 255, 255, 255])] : []),
    ...(keyed ? [chunk('tRNS', key)] : []),
    chunk('IDAT', deflateSync(Buffer.from(rows))),
    chunk('IEND', []),
  ]);
}

/** The F in every colour type and depth of PNG, interlaced and not, with and without a transparent colour. */
export const PNG_KINDS = Object.entries(DEPTHS).flatMap(([type, depths]) =>
  depths.flatMap((depth) =>
    [false, true].flatMap((interlaced) =>
      (Number(type) > 3 ? [false] : [false, true]).map((keyed) => ({
        name: `Type ${type} depth ${depth}${interlaced ? ' laced' : ''}${keyed ? ' keyed' : ''}`,
        picture: uri('png', png(Number(type), depth, interlaced, keyed)),
        clear: keyed || Number(type) > 3,
      })),
    ),
  ),
);

/** The F as a camera would store it under each EXIF orientation, in both formats. */
export function turnedPictures() {
  const last = SIDE - 1;
  const shownAt = (x: number, y: number) => [
    [x, y],
    [last - x, y],
    [last - x, last - y],
    [x, last - y],
    [y, x],
    [last - y, x],
    [last - y, last - x],
    [y, last - x],
  ];
  return Promise.all(
    (['png', 'jpeg'] as const).flatMap((type) =>
      [1, 2, 3, 4, 5, 6, 7, 8].map(async (orientation) => {
        const pixels = Uint8Array.from({ length: SIDE * SIDE }, (_, index) => {
          const [x, y] = shownAt(index % SIDE, Math.floor(index / SIDE))[orientation - 1];
          return isInk(x, y) ? 0 : 255;
        });
        const stored = sharp(pixels, { raw: { width: SIDE, height: SIDE, channels: 1 } }).withMetadata({ orientation });
        return {
          name: `${type} turn ${orientation}`,
          picture: uri(type, await stored.toFormat(type).toBuffer()),
          clear: false,
        };
      }),
    ),
  );
}
