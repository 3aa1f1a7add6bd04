import { quote } from '../../formats/names.js';
import type { Message } from '../../i18n/message.js';
import { cardFaultWords } from '../check/words.js';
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

/** The URI of a card's picture in its usual spelling, or else what is wrong with it. */
export function readPicture(uri: string, cardName: string): { readonly uri: string } | { readonly fault: Message } {
  const name = quote(cardName);
  if (!DATA_URI.test(uri)) return { fault: cardFaultWords.pictureNotInline({ name }) };
  const base64 = uri.replace(DATA_URI, '');
  if (base64.length > Math.ceil(MAX_PICTURE_BYTES / 3) * 4) {
    return { fault: cardFaultWords.pictureTooLarge({ name, megabytes: MAX_PICTURE_BYTES / 2 ** 20 }) };
  }
  const bytes = decode(base64);
  const type = pictureType(bytes);
  const [width, height] = type === 'png' ? pngSides(bytes) : jpegSides(bytes);
  if (!type || !width || !height) return { fault: cardFaultWords.pictureDamaged({ name }) };
  const most = MAX_PICTURE_SIDE[type];
  if (Math.max(width, height) > most) return { fault: cardFaultWords.pictureTooWide({ name, width, height, most }) };
  return { uri: `data:image/${type};base64,${btoa(bytes)}` };
}
