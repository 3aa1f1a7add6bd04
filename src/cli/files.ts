import { readFileSync, statSync } from 'node:fs';
import { open, stat } from 'node:fs/promises';
import { accept, type Outcome, refuse } from '../core/refusal.js';
import { decodeText } from '../formats/text.js';
import { tell } from './output.js';

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  EISDIR: 'it is a folder',
  ENOTDIR: 'part of its path is not a folder',
  EEXIST: 'a file of that name is in the way',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
};

/** Why the file system said no, in words that follow "cannot be read: ". */
export function fileProblem(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return ('code' in error && REASONS[String(error.code)]) || error.message;
}

/** Stops at the limit rather than trusting a size, so that a pipe or a device cannot fill the memory. */
export async function readBytes(path: string, limit: number): Promise<Outcome<Uint8Array>> {
  try {
    // A stream costs more than solving a file of notes does, so a plain file that is small enough goes without.
    const found = statSync(path);
    const isSmall = found.isFile() && found.size > 0 && found.size <= limit;
    const chunks: Buffer[] = isSmall ? [readFileSync(path)] : [];
    if (!isSmall) for await (const chunk of (await open(path)).createReadStream({ end: limit })) chunks.push(chunk);
    const bytes = Buffer.concat(chunks);
    if (bytes.length <= limit) return accept(bytes);
    return refuse('too-large', `The file is larger than the limit of ${Math.round(limit / 1024)} kB.`);
  } catch (error) {
    return refuse('unreadable', `The file cannot be read: ${fileProblem(error)}.`);
  }
}

export async function readText(path: string, limit: number): Promise<Outcome<string>> {
  const bytes = await readBytes(path, limit);
  const decoded = bytes.ok ? await decodeText(bytes.value) : bytes;
  if (!decoded.ok) return decoded;
  const { text, codePage } = decoded.value;
  if (codePage) tell(`${path}: warning: The file is not UTF-8, and was read as ${codePage}. Check its names.`);
  return accept(text);
}

/** True for two names of one file, links included. */
export async function isSameFile(one: string, other: string): Promise<boolean> {
  const [a, b] = await Promise.all([one, other].map((path) => stat(path, { bigint: true }).catch(() => null)));
  return Boolean(a?.isFile() && b && a.dev === b.dev && a.ino === b.ino);
}
