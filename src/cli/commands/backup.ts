import { realpath, stat } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import type { Command } from 'commander';
import { backUpSqlite } from '../../adapters/sql/sqlite-thread.js';
import { accept, type Outcome, refuse } from '../../core/refusal.js';
import { dataOption, takeFromEnvironment } from '../environment.js';
import { fileProblem, isSameFile } from '../files.js';
import { DATABASE_FILE, missingDriver } from '../open-store.js';
import { reportRefusal, tell } from '../output.js';
import { replaceFile } from '../replace-file.js';

async function isPartOf(database: string, out: string): Promise<boolean> {
  const folder = await realpath(dirname(out)).catch(() => '');
  const real = await realpath(database);
  for (const part of ['', '-wal', '-shm', '-journal'].map((ending) => real + ending))
    if (join(folder, basename(out)) === part || (await isSameFile(part, out))) return true;
  return false;
}

/** Gives the backup's size in bytes. */
async function backUp(data: string, out: string): Promise<Outcome<number>> {
  const database = join(data, DATABASE_FILE);
  try {
    const found = await stat(database).catch((error) => (error.code === 'ENOENT' ? null : Promise.reject(error)));
    if (!found?.size) {
      const advice = 'Name the folder with --data. For PostgreSQL, use pg_dump.';
      return refuse('unreadable', `No games are saved in ${resolve(data)}. ${advice}`);
    }
    if (await isPartOf(database, out))
      return refuse('unwritable', `${out} is the database itself. Give --out another name.`);
    if ((await stat(out).catch(() => null))?.isFile() === false)
      return refuse('unwritable', `${out} is not a file. Give --out a file's name.`);
    // It holds everyone's cards.
    await replaceFile(out, (copy) => backUpSqlite(database, resolve(copy)), 0o600);
    return accept((await stat(out)).size);
  } catch (error) {
    return (
      missingDriver(error) ?? refuse('unwritable', `${database} cannot be copied to ${out}: ${fileProblem(error)}.`)
    );
  }
}

export function register(program: Command): void {
  program
    .command('backup')
    .description('copy the saved games to one file, even while the server runs')
    .requiredOption('--out <file>', 'the file to write')
    .addOption(dataOption())
    .addHelpText(
      'after',
      `\nTo restore, put the file in an empty data folder as ${DATABASE_FILE}.\n\nExample:\n  foulplay backup --out games.db`,
    )
    .action(async (_, command: Command) => {
      takeFromEnvironment(command);
      const { data, out } = command.opts<{ data: string; out: string }>();
      const size = await backUp(data, out);
      if (size.ok) tell(`The backup is in ${out} (${Math.ceil(size.value / 1000).toLocaleString('en')} kB).`);
      else reportRefusal(size.refusal);
    });
}
