import { once } from 'node:events';
import type { Refusal } from '../core/refusal.js';

/** A name from someone's file must not move the cursor, clear the screen or retitle the window. */
function harmless(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, '\ufffd');
}

export function print(line: string): void {
  process.stdout.write(`${harmless(line)}\n`);
}

export function printJson(value: unknown): void {
  // JSON leaves the control codes from 0x7f up as they are.
  const json = JSON.stringify(value).replace(/[\x7f-\x9f]/g, (code) => `\\u00${code.charCodeAt(0).toString(16)}`);
  process.stdout.write(`${json}\n`);
}

/** Lets a slow reader catch up, so that long output is not heaped up in memory. */
export async function drained(): Promise<void> {
  if (process.stdout.writableNeedDrain) await once(process.stdout, 'drain');
}

export function tell(message: string): void {
  process.stderr.write(`${harmless(message)}\n`);
}

/** Reports refused input, and makes the command exit with 1 once it has done what it can. */
export function reportRefusal(refusal: Refusal, file?: string): void {
  for (const line of refusal.message.split('\n')) tell(file === undefined ? line : `${file}: ${line}`);
  process.exitCode = 1;
}
