import { LEVELS, type Level } from '../../../bots/bot.js';
import type { GameName } from '../../../edition/edition.js';
import type { MyGame } from '../../transport/my-games.js';

export interface Tally {
  readonly played: number;
  readonly won: number;
}

/** The hardest bot of a finished game that one person played against bots alone. Undefined for any other game. */
function levelFaced({ stage, practice, bots }: MyGame): Level | undefined {
  const counts = stage === 'over' && !practice && bots.filter((bot) => bot === null).length === 1;
  return counts ? LEVELS.findLast((level) => bots.includes(level)) : undefined;
}

export function isWon({ winner, seats, helped }: MyGame): boolean {
  return winner !== null && seats.includes(winner) && !helped;
}

export function tallyOf(games: readonly MyGame[], game: GameName, level: Level): Tally {
  const played = games.filter((each) => each.game === game && levelFaced(each) === level);
  return { played: played.length, won: played.filter(isWon).length };
}
