import { once } from 'node:events';
import type { Refusal } from '../core/refusal.js';

export function print(line: string): void {
  process.stdout.write(`${line}\n`);
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value));
}

/** Lets a slow reader catch up, so that long output is not heaped up in memory. */
export async function drained(): Promise<void> {
  if (process.stdout.writableNeedDrain) await once(process.stdout, 'drain');
}

export function tell(message: string): void {
  process.stderr.write(`${message}\n`);
}

/** Reports refused input, and makes the command exit with 1 once it has done what it can. */
export function reportRefusal(refusal: Refusal, file?: string): void {
  for (const line of refusal.message.split('\n')) tell(file === undefined ? line : `${file}: ${line}`);
  process.exitCode = 1;
}
