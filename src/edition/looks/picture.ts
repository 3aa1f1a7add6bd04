import { MAX_PICTURE_BYTES, MAX_PICTURE_SIDE } from '../limits.js';

type PictureType = keyof typeof MAX_PICTURE_SIDE;

const DATA_URI = /^data:image\/(?:png|jpe?g);base64,/i;
const PNG_START = '\x89PNG\r\n\x1a\n';

/** `bytes` has a character for each byte, as `atob` gives them. */
function pictureType(bytes: string): PictureType | undefined {
  if (bytes.startsWith(PNG_START)) return 'png';
  return bytes.startsWith('\xff\xd8\xff') ? 'jpeg' : undefined;
}

function numberAt(bytes: string, start: number, length: number): number {
  return [...bytes.slice(start, start + length)].reduce((sum, byte) => sum * 256 + byte.charCodeAt(0), 0);
}

function pngSides(bytes: string): number[] {
  const whole = bytes.startsWith('IHDR', 12) && bytes.includes('IDAT') && bytes.includes('IEND');
  return whole ? [numberAt(bytes, 16, 4), numberAt(bytes, 20, 4)] : [];
}

function jpegSides(bytes: string): number[] {
  for (let start = 2; bytes[start] === '\xff'; ) {
    const marker = bytes.charCodeAt(start + 1);
    if (marker >= 0xc0 && marker <= 0xc2) {
      return bytes.includes('\xff\xd9', start) ? [numberAt(bytes, start + 7, 2), numberAt(bytes, start + 5, 2)] : [];
    }
    start += marker === 0xff ? 1 : 2 + numberAt(bytes, start + 2, 2);
  }
  return [];
}

function decode(base64: string): string {
  try {
    return atob(base64);
  } catch {
    return '';
  }
}

/** A picture's URI in its usual spelling, or else what is wrong with it, in words that follow "The picture ". */
export function readPicture(uri: string): { readonly uri: string } | { readonly fault: string } {
  if (!DATA_URI.test(uri)) {
    return {
      fault: 'must be a PNG or JPEG data: URI. Add it in the editor, or inline it with "foulplay edition show".',
    };
  }
  const base64 = uri.replace(DATA_URI, '');
  if (base64.length > Math.ceil(MAX_PICTURE_BYTES / 3) * 4) {
    return {
      fault: `is larger than ${MAX_PICTURE_BYTES / 2 ** 20} MB. Shrink it, or add it in the editor, which does.`,
    };
  }
  const bytes = decode(base64);
  const type = pictureType(bytes);
  const sides = type === 'png' ? pngSides(bytes) : jpegSides(bytes);
  if (!type || sides.length === 0 || sides.includes(0))
    return { fault: 'is not a whole PNG or JPEG. Save it again as one.' };
  if (Math.max(...sides) > MAX_PICTURE_SIDE[type]) {
    return {
      fault: `is ${sides.join(' by ')} pixels. Shrink it to ${MAX_PICTURE_SIDE[type]} a side, or add it in the editor.`,
    };
  }
  return { uri: `data:image/${type};base64,${btoa(bytes)}` };
}
