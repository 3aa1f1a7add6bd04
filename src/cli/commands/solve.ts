import type { Command } from 'commander';

export function register(program: Command): void {
  program
    .command('solve')
    .description("work out the odds from one person's notes of a game of Clou or Clue")
    .argument('<notes...>', 'notes files (YAML or JSON)')
    .option('--why <card>', 'explain what is certain about a card')
    .option('--advice', 'give the best suggestion for each room')
    .option('--json', 'print a line of JSON for each file')
    .addHelpText('after', '\nExample:\n  foulplay solve notes.yaml --why Rope --advice')
    .action(async (files: string[], options: { why?: string; advice?: boolean; json?: boolean }) => {
      const { solveFile } = await import('../solve-file.js');
      // In a run of seconds, V8 spends more on compiling the count's loops into each of their callers than that saves.
      (await import('node:v8')).setFlagsFromString('--max-inlined-bytecode-size-cumulative=150');
      for (const file of files) await solveFile(file, options, files.length > 1);
    });
}
