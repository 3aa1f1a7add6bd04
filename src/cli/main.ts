#!/usr/bin/env node
import { readdirSync, readFileSync } from 'node:fs';
import { Command, CommanderError } from 'commander';
import { tell } from './output.js';

// Some libraries `require` ES modules. This must come before any of them is loaded.
if (!process.features.require_module) {
  tell(`Foul Play needs Node 20.19 or a later 20, or 22.12 or later. This is Node ${process.versions.node}.`);
  process.exit(1);
}

const { version, description } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8'));
const program = new Command('foulplay')
  .description(description)
  .version(version)
  .exitOverride()
  .showHelpAfterError('Add --help to see how it is used.');

const folder = new URL('commands/', import.meta.url);
const files = readdirSync(folder).filter((name) => name.endsWith('.js'));
// A command that is named starts sooner without the others. Help and mistakes need them all.
const named = `${process.argv[2]}.js`;
for (const file of files.includes(named) ? [named] : files) {
  (await import(new URL(file, folder).href)).register(program);
}

// A reader such as `head` may close the pipe once it has seen enough.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') process.exit();
  tell(`foulplay: The output cannot be written: ${error.code === 'ENOSPC' ? 'the disk is full' : error.message}.`);
  process.exit(1);
});
// With nobody left to hear remarks, the work itself can still be finished.
process.stderr.on('error', () => {});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  } else {
    tell(`foulplay: ${error instanceof Error ? error.message : String(error)}`);
    process.exitCode = 1;
  }
}
