/** What the page needs to know in order to stay within bounds. docs/hosting.md lists every limit. */
export const LIMITS = {
  nameLength: 60,
  chatLength: 500,
  notesLength: 64_000,
  keyLength: 200,
  summaries: 30,
  /** At which a table closes, unless its server says otherwise. */
  moves: 10_000,
  messageBytes: 8 * 1024 * 1024,
} as const;

/** How often a page with a table open sends `beat`. */
export const HEARTBEAT_MS = 5_000;

/** The longest that a Power's picker keeps the bots waiting. */
export const HOLD_MS = 20_000;

/** How long the table must have waited for someone before another player may hurry them. */
export const PATIENCE_MS = 30_000;

/** How long someone has to show that they are there, when hurried or asked for the host's role. */
export const WARNING_MS = 30_000;

export const CODE_LENGTH = 6;

/** No vowels, so no words; no 0, 1 or L, so nothing to misread. */
export const CODE_ALPHABET = 'BCDFGHJKMNPQRSTVWXZ23456789';

/** A code as it is stored, however it was typed. */
export function tidyCode(typed: string): string {
  return typed.toUpperCase().replace(/[^A-Z0-9]/g, '');
}

/** Control characters, and those that reverse the text around them. */
const UNPRINTABLE = /[\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu;

/** A name or a chat message as it is stored. */
export function tidyLine(typed: string): string {
  return typed.replace(UNPRINTABLE, ' ').trim();
}
