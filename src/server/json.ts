import { accept, type Outcome } from '../core/refusal.js';
import { deny } from '../protocol/errors.js';
import { httpWords } from './words.js';

const MAX_DEPTH = 32;
const MAX_PUNCTUATION = 50_000;

/** The index of the quote that ends the string which begins at `start`. */
function endOfString(text: string, start: number): number {
  for (let end = text.indexOf('"', start + 1); end >= 0; end = text.indexOf('"', end + 1)) {
    let backslashes = 0;
    while (text[end - 1 - backslashes] === '\\') backslashes++;
    if (backslashes % 2 === 0) return end;
  }
  return text.length;
}

/** Judges JSON without parsing it, because a few megabytes of brackets would hold up every table. */
export function isModest(text: string): boolean {
  const marks = /["[\]{},]/g;
  let depth = 0;
  let punctuation = 0;
  for (let mark = marks.exec(text); mark; mark = marks.exec(text)) {
    if (mark[0] === '"') marks.lastIndex = endOfString(text, mark.index) + 1;
    else if (mark[0] === '[' || mark[0] === '{') depth++;
    else if (mark[0] !== ',') depth--;
    if (depth > MAX_DEPTH || ++punctuation > MAX_PUNCTUATION) return false;
  }
  return true;
}

export function readJson(body: unknown): Outcome<unknown> {
  if (typeof body !== 'string' || body.trim() === '') return deny('malformed', httpWords.noBody());
  if (!isModest(body)) return deny('malformed', httpWords.tooDeep());
  try {
    return accept(JSON.parse(body));
  } catch {
    return deny('malformed', httpWords.notJson());
  }
}
