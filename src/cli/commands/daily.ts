import type { Command } from 'commander';

export function register(program: Command): void {
  program
    .command('daily')
    .description('set the daily case: a short deduction that never needs a guess')
    .argument('[dates...]', 'days, as 2027-01-04 (default: today)')
    .option('--json', 'print a line of JSON for each day, the answer included')
    .addHelpText('after', '\nExample:\n  foulplay daily 2027-01-04')
    .action(async (dates: string[], options: { json?: boolean }) => {
      const { printCases } = await import('../daily-cases.js');
      await printCases(dates, options.json ?? false);
    });
}
