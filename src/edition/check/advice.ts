import { parseBoard } from '../../board/board.js';
import { unfairness } from '../../board/fairness.js';
import { deckOf, type Edition, seatLimits } from '../edition.js';
import { PACKS } from '../limits.js';
import { nounOf } from './faults.js';

/** "3 suspects, 3 weapons and 4 rooms, for 2 or 3 players". */
export function summaryOf(edition: Edition): string {
  const [suspects, weapons, rooms] = PACKS.map((pack) => `${edition[pack].length} ${nounOf(edition.game, pack)}s`);
  const { min, max } = seatLimits(edition);
  const players = min === max ? `${min}` : `${min} ${max === min + 1 ? 'or' : 'to'} ${max}`;
  return `${suspects}, ${weapons} and ${rooms}, for ${players} players`;
}

/** Ways in which a legal board favours some rooms. */
export function boardAdvice(edition: Edition): string[] {
  return unfairness(parseBoard(edition.board, deckOf(edition).rooms), edition.game === 'cthluedo');
}
