import { LEVELS, type Level } from '../bots/bot.js';
import { at } from '../core/lists.js';
import type { Edition } from '../edition/edition.js';
import type { Rules, Setup } from '../engine/setup.js';

/** A series of games. Every game follows from these and its own number alone. */
export interface Match {
  readonly edition: Edition;
  readonly rules: Rules;
  /** The entries: each is a level, or the path of a bot module. */
  readonly bots: readonly string[];
  readonly seed: number;
}

export function isLevel(bot: string): bot is Level {
  return (LEVELS as readonly string[]).includes(bot);
}

/** The entry in each seat. The entries move one seat to the left with each game. */
export function seatingOf({ bots }: Match, game: number): number[] {
  return bots.map((_, seat) => (seat + bots.length - (game % bots.length)) % bots.length);
}

export function setupOf(match: Match, game: number): Setup {
  const { edition, rules, bots } = match;
  const seats = seatingOf(match, game).map((entry, seat) => {
    const bot = at(bots, entry);
    const piece = at(edition.suspects, seat).name;
    return isLevel(bot) ? { name: `Bot ${entry + 1} (${bot})`, piece, bot } : { name: `Bot ${entry + 1}`, piece };
  });
  return { edition, rules, seats };
}
