import { accept, type Outcome, refuse } from '../../core/refusal.js';
import { decodeText } from '../../formats/text.js';
import { uiWords } from './words.js';

export async function bytesIn(file: Blob, limit: number): Promise<Outcome<Uint8Array>> {
  if (file.size > limit) return refuse('too-large', uiWords.fileTooLarge({ megabytes: limit / 2 ** 20 }));
  try {
    return accept(new Uint8Array(await file.arrayBuffer()));
  } catch {
    return refuse('unreadable', uiWords.fileUnreadable());
  }
}

/** `read` may have to fetch its reader first, which fails when the server is out of reach. */
export async function readFile<T>(
  file: Blob,
  limit: number,
  read: (text: string) => Outcome<T> | Promise<Outcome<T>>,
): Promise<Outcome<T>> {
  const bytes = await bytesIn(file, limit);
  try {
    const decoded = bytes.ok ? await decodeText(bytes.value) : bytes;
    return decoded.ok ? await read(decoded.value.text) : decoded;
  } catch {
    return refuse('unavailable', uiWords.readerUnavailable());
  }
}
