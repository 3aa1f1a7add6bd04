import { type Command, InvalidArgumentError } from 'commander';
import type { Viewer } from '../../core/game.js';

function parseViewer(text: string): Viewer {
  if (text === 'public') return text;
  if (/^\d+$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It must be a seat, counted from 0, or "public".');
}

export function register(program: Command): void {
  program
    .command('replay')
    .description('check recorded games move by move, and tell them')
    .argument('<record...>', 'record files (JSON)')
    .option('--seat <seat>', 'tell only what this seat (from 0) knew, or "public" for an onlooker', parseViewer)
    .option('--json', 'print a line of JSON after each move')
    .addHelpText('after', '\nExample:\n  foulplay replay game.json --seat 0')
    .action(async (files: string[], options: { seat?: Viewer; json?: boolean }) => {
      const { replayFile } = await import('../replay-file.js');
      for (const file of files) await replayFile(file, options);
    });
}
