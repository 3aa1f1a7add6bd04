import type { Level } from '../../../bots/bot.js';
import type { GameName } from '../../../edition/edition.js';
import { isWon, levelFaced } from '../../features/bots/ladder.js';
import type { MyGame } from '../../transport/my-games.js';

export interface Tally {
  readonly played: number;
  readonly won: number;
}

export function tallyOf(games: readonly MyGame[], game: GameName, level: Level): Tally {
  const played = games.filter((each) => each.game === game && levelFaced(each) === level);
  return { played: played.length, won: played.filter(isWon).length };
}
