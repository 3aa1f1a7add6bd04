import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import { accept, type Outcome, refuse } from '../../core/refusal.js';
import { packedWords } from './packed-words.js';

/** Far more than any edition or game that fits in an address. */
const MOST_BYTES = 4 * 2 ** 20;
/** Unpacked a little at a time, so that a link which swells without end is stopped early. */
const STEP = 1024;

/** Text, made short and fit for an address. Links that people have kept hold this form. */
export function pack(text: string): string {
  const binary = strFromU8(deflateSync(strToU8(text), { level: 9 }), true);
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export function unpack(packed: string): Outcome<string> {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  let [text, size] = ['', 0];
  const inflater = new Inflate((part, last) => {
    size += part.length;
    text += decoder.decode(part, { stream: !last });
  });
  try {
    const bytes = strToU8(atob(packed.replaceAll('-', '+').replaceAll('_', '/')), true);
    for (let at = 0; at < bytes.length; at += STEP) {
      inflater.push(bytes.subarray(at, at + STEP), at + STEP >= bytes.length);
      if (size > MOST_BYTES) return refuse('too-large', packedWords.tooLarge({ megabytes: MOST_BYTES / 2 ** 20 }));
    }
    return text === '' ? refuse('malformed', packedWords.damaged()) : accept(text);
  } catch {
    return refuse('malformed', packedWords.damaged());
  }
}
