import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { access, constants, open, realpath, rename, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Throws what writing there would, and makes nothing. */
export async function checkReplaceable(path: string): Promise<void> {
  const found = await stat(path).catch((error) => (error.code === 'ENOENT' ? null : Promise.reject(error)));
  if (found?.isDirectory() || /(^|[/\\])$/.test(path)) throw Object.assign(new Error(), { code: 'EISDIR' });
  if (found) await access(path, constants.W_OK);
  if (!found || found.isFile()) await access(dirname(found ? await realpath(path) : path), constants.W_OK);
}

/** Leaves the whole new file or else what was there, through a failure or Ctrl+C. `write` fills an empty file. */
export async function replaceFile(path: string, write: (path: string) => Promise<void>, mode?: number): Promise<void> {
  await checkReplaceable(path);
  const found = await stat(path).catch(() => null);
  // A pipe or a device cannot be replaced.
  if (found && !found.isFile()) return write(path);
  const target = found ? await realpath(path) : path;
  const partial = join(dirname(target), `.foulplay-${randomUUID()}.partial`);
  const tidy = (): void => {
    for (const signal of SIGNALS) process.off(signal, interrupted);
    for (const file of [partial, `${partial}-journal`]) rmSync(file, { force: true });
  };
  const interrupted = (signal: NodeJS.Signals): void => {
    tidy();
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.on(signal, interrupted);
  try {
    const file = await open(partial, 'wx', mode ?? found?.mode);
    await write(partial)
      .then(() => file.sync())
      .finally(() => file.close());
    await rename(partial, target);
  } finally {
    tidy();
  }
}
