import { execFileSync } from 'node:child_process';
import type { Level } from '../src/bots/bot.js';
import type { GameName } from '../src/edition/edition.js';
import type { Rules } from '../src/engine/setup.js';
import type { Findings } from '../src/lab/findings.js';
import { bin } from '../test/support/cli.js';

/** Runs the built `foulplay simulate`, so that a figure is the one that a user would get. */
export function simulateCommand(
  game: GameName,
  bots: readonly Level[],
  rules: Rules,
  games: number,
  seed: number,
): Findings {
  const flags = [`--bots=${bots.join(',')}`, `--games=${games}`, `--seed=${seed}`, '--json'];
  const ruleFlags = Object.entries(rules).map(([name, value]) => `--rule=${name}=${value}`);
  const command = [bin, 'simulate', game, ...flags, ...ruleFlags];
  return JSON.parse(execFileSync(process.execPath, command, { encoding: 'utf8', stdio: 'pipe' }));
}
