import { Unzlib } from 'fflate';

const SIGNATURE_BYTES = 8;
/** Length, type and checksum. */
const CHUNK_FRAME_BYTES = 12;
/** Deflate expands at most a thousandfold, so a slice overshoots by 4 MB at most. */
const SLICE_BYTES = 4096;

/**
 * Whether a PNG unpacks to more than its stated size can hold. PDFKit unpacks one whole, and a small file could
 * otherwise fill the memory. It throws if the data is damaged.
 */
export function overflowsItsSize(png: Uint8Array): boolean {
  const numbers = new DataView(png.buffer, png.byteOffset, png.length);
  const [width, height] = [numbers.getUint32(16), numbers.getUint32(20)];
  // Eight bytes a pixel at the deepest, and a filter byte for each row of each interlacing pass.
  let room = height * (width * 8 + 8);
  const unpacker = new Unzlib((bytes) => {
    room -= bytes.length;
  });
  for (let start = SIGNATURE_BYTES; start + CHUNK_FRAME_BYTES <= png.length; ) {
    const type = String.fromCharCode(...png.subarray(start + 4, start + 8));
    const data = png.subarray(start + 8, start + 8 + numbers.getUint32(start));
    if (type === 'IHDR' && start > SIGNATURE_BYTES) return true;
    for (let done = 0; type === 'IDAT' && done < data.length; done += SLICE_BYTES) {
      unpacker.push(data.subarray(done, done + SLICE_BYTES));
      if (room < 0) return true;
    }
    if (type === 'IEND') break;
    start += data.length + CHUNK_FRAME_BYTES;
  }
  return false;
}
