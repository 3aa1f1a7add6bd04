import { accept, type Outcome, refuse } from '../core/refusal.js';
import { fileWords } from './words.js';

/** Bytes 0x80 to 0x9f, which some versions of Node decode as Latin-1 when asked for Windows-1252. */
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';
// biome-ignore lint/suspicious/noControlCharactersInRegex: no text that we read has a use for these
const CONTROL_CODE = /[\x00-\x08\x0e-\x1f]/;

/** By its mark or, without one, by the zero that stands beside every Latin letter. */
function utf16Order(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const sample = bytes.subarray(0, 512);
  const zeros = (parity: number): number => sample.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  if (zeros(1) > sample.length / 8) return 'utf-16le';
  return zeros(0) > sample.length / 8 ? 'utf-16be' : null;
}

function decodeStrictly(bytes: Uint8Array, encoding: string): string | null {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}

function decodeWindows1252(bytes: Uint8Array): string {
  return new TextDecoder('windows-1252')
    .decode(bytes)
    .replace(/[\x80-\x9f]/g, (control) => WINDOWS_1252.charAt(control.charCodeAt(0) - 0x80));
}

function decode(bytes: Uint8Array): string | null {
  const order = utf16Order(bytes);
  if (order) return decodeStrictly(bytes, order);
  const markedUtf8 = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  return decodeStrictly(bytes, 'utf-8') ?? (markedUtf8 ? null : decodeWindows1252(bytes));
}

/** Text copied from a chat may keep its code fence. The lines stay, so that line numbers do. */
function unfenced(text: string): string {
  return text.startsWith('```') ? text.replace(/^```.*$/gm, '') : text;
}

/** A file's text, however it was saved: UTF-8 or UTF-16 with or without a mark, or else Windows-1252. */
export function decodeText(bytes: Uint8Array): Outcome<string> {
  // DOS programs end a file with Ctrl-Z, and a file saved twice may have two marks.
  // biome-ignore lint/suspicious/noControlCharactersInRegex: as above
  const text = decode(bytes)?.replace(/^\ufeff+|\x1a$/g, '');
  if (text === undefined || text.includes('\0')) {
    return refuse('malformed', fileWords.notText());
  }
  const control = text.search(CONTROL_CODE);
  if (control >= 0) {
    const line = text.slice(0, control).split('\n').length;
    return refuse('malformed', fileWords.controlCode({ line }));
  }
  return text.trim() === '' ? refuse('malformed', fileWords.empty()) : accept(unfenced(text));
}
