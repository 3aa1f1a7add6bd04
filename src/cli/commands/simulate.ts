import { type Command, InvalidArgumentError } from 'commander';
import type { SimulateOptions } from '../simulate-match.js';
import { wholeNumber } from '../whole-number.js';

const MAX_GAMES = 10_000_000;
const MAX_SEED = 2 ** 32 - 1;
const MAX_CORES = 256;
const MAX_SECONDS = 3600;

function parseSeconds(text: string): number {
  if (Number(text) > 0 && Number(text) <= MAX_SECONDS) return Number(text);
  throw new InvalidArgumentError(`It must be a number of seconds, above 0 and at most ${MAX_SECONDS}.`);
}

function parseBots(text: string): string[] {
  const bots = text.split(',').map((bot) => bot.trim());
  if (bots.includes('')) throw new InvalidArgumentError('It must name a bot for each seat, such as hard,medium,easy.');
  return bots;
}

function addRule(text: string, earlier: SimulateOptions['rule'] = []): SimulateOptions['rule'] {
  const [, name, value] = /^([^=]+)=(.+)$/.exec(text) ?? [];
  if (!name || !value) throw new InvalidArgumentError('It must be NAME=VALUE, such as restless=true.');
  if (value === 'true' || value === 'false') return [...earlier, [name, value === 'true']];
  return [...earlier, [name, /^-?[\d.]+$/.test(value) ? Number(value) : value]];
}

const EXAMPLES = `
House rules:
  Clou      accuseAfterDisproof=true, suggestWhenSummoned=true
  Cthluedo  restless=true, newQuarry=true, impatientGods=ROUND, dawn=ROUND,
            scrying=true, chanting=ROUND, revenants=true, spoils=true

Examples:
  foulplay simulate clou --bots hard,medium,easy --games 200 --report clou.html
  foulplay simulate cthluedo --bots ./my-bot.mjs,easy,easy --rule restless=true --rule newQuarry=true`;

export function register(program: Command): void {
  program
    .command('simulate')
    .description('have bots play many games, to compare them or to see whether an edition is fair')
    .argument('<edition>', 'clou, cthluedo or an edition file')
    .requiredOption(
      '--bots <list>',
      'one for each seat: gentle, easy, medium, hard, expert or the path of your own module',
      parseBots,
    )
    .option('--games <n>', 'how many games to play', wholeNumber(1, MAX_GAMES), 1000)
    .option('--seed <n>', 'the same seed gives the same games', wholeNumber(0, MAX_SEED), 1)
    .option('--rule <name=value>', 'a house rule; may be given several times', addRule)
    .option('--records <folder>', "write each game's record there")
    .option('--report <file>', 'write a page of charts (HTML)')
    .option('--cores <n>', 'how many cores to use (default: all)', wholeNumber(1, MAX_CORES))
    .option('--think <seconds>', 'how long your own bot may take over a decision', parseSeconds, 2)
    .option('--json', 'print one line of JSON')
    .addHelpText('after', EXAMPLES)
    .action(async (edition: string, options: SimulateOptions) => {
      const { simulateMatch } = await import('../simulate-match.js');
      await simulateMatch(edition, options);
    });
}
