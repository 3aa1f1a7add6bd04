import { accept, type Outcome, refuse } from '../core/refusal.js';
import { fileWords } from './words.js';

// biome-ignore lint/suspicious/noControlCharactersInRegex: no text that we read has a use for these
const CONTROL_CODE = /[\x00-\x08\x0e-\x1f]/;

export interface Decoded {
  readonly text: string;
  /** For a file that is not Unicode. It can only be a guess, so its reader should see the result. */
  readonly codePage?: string;
}

function asUtf8(bytes: Uint8Array): Decoded | undefined {
  try {
    return bytes.includes(0) ? undefined : { text: new TextDecoder('utf-8', { fatal: true }).decode(bytes) };
  } catch {
    return undefined;
  }
}

/** Text copied from a chat may keep its code fence. The lines stay, so that line numbers do. */
function unfenced(text: string): string {
  return text.startsWith('```') ? text.replace(/^```.*$/gm, '') : text;
}

/** A file's text, however it was saved. `codePage` says how to read it if it is not UTF-8. */
export async function decodeText(bytes: Uint8Array, codePage?: string): Promise<Outcome<Decoded>> {
  // The detector is a megabyte, which UTF-8 never needs.
  const decoded = asUtf8(bytes) ?? (await import('./detect-text.js')).detectText(bytes, codePage);
  // DOS programs end a file with Ctrl-Z, and a file saved twice may have two marks.
  // biome-ignore lint/suspicious/noControlCharactersInRegex: as above
  const text = decoded?.text.replace(/^\ufeff+|\x1a$/g, '');
  if (text === undefined || text.includes('\0')) return refuse('malformed', fileWords.notText());
  const control = text.search(CONTROL_CODE);
  if (control >= 0) {
    const line = text.slice(0, control).split('\n').length;
    return refuse('malformed', fileWords.controlCode({ line }));
  }
  return text.trim() === '' ? refuse('malformed', fileWords.empty()) : accept({ ...decoded, text: unfenced(text) });
}
