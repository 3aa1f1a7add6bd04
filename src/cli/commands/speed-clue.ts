import { randomInt } from 'node:crypto';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { LEVELS, type Level } from '../../bots/bot.js';
import { reportRefusal } from '../output.js';
import { wholeNumber } from '../whole-number.js';

function parseId(text: string): string {
  if (/^[!-~]{1,200}$/.test(text)) return text;
  throw new InvalidArgumentError('It must be one word in ASCII.');
}

export function register(program: Command): void {
  program
    .command('speed-clue')
    .description("play for a Speed Clue referee on this machine, by the bot contest's protocol")
    .argument('<id>', 'the name that the referee expects', parseId)
    .argument('<port>', "the referee's port on 127.0.0.1", wholeNumber(1, 65_535))
    .addOption(new Option('--level <level>', 'how well to play').choices(LEVELS).default('hard'))
    .addHelpText('after', '\nExample:\n  foulplay speed-clue --level medium foulplay-1 7777')
    .action(async (id: string, port: number, { level }: { level: Level }) => {
      const { DETECTIVES } = await import('../../games/clou/bots/index.js');
      const { Contestant } = await import('../../games/clou/speed-clue/contestant.js');
      const { playSpeedClue } = await import('../../games/clou/speed-clue/client.js');
      const played = await playSpeedClue(id, port, new Contestant(DETECTIVES[level], (bound) => randomInt(bound)));
      if (!played.ok) reportRefusal(played.refusal);
    });
}
