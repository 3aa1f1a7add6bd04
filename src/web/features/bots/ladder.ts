import { LEVELS, type Level } from '../../../bots/bot.js';
import type { MyGame } from '../../transport/my-games.js';

/** The hardest bot of a finished game that one person played against bots alone. Undefined for any other game. */
export function levelFaced({ stage, practice, bots }: MyGame): Level | undefined {
  const counts = stage === 'over' && !practice && bots.filter((bot) => bot === null).length === 1;
  return counts ? LEVELS.findLast((level) => bots.includes(level)) : undefined;
}

export function isWon({ winner, seats, helped }: MyGame): boolean {
  return winner !== null && seats.includes(winner) && !helped;
}

/** The level to offer if the game at `table` was a second win running against its own. `games` has the latest first. */
export function nextLevel(games: readonly MyGame[], table: string): Level | undefined {
  const index = games.findIndex((each) => each.table === table);
  const latest = games[index];
  const level = latest && levelFaced(latest);
  if (!level || !isWon(latest)) return undefined;
  const before = games.slice(index + 1).find((each) => each.game === latest.game && levelFaced(each));
  return before && isWon(before) && levelFaced(before) === level ? LEVELS[LEVELS.indexOf(level) + 1] : undefined;
}
