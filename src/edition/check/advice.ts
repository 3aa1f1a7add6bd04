import { parseBoard } from '../../board/board.js';
import { unfairness } from '../../board/fairness.js';
import { TRAITS } from '../../games/registries/traits.js';
import { list, type Message } from '../../i18n/message.js';
import { deckOf, type Edition, seatLimits } from '../edition.js';
import { PACKS } from '../limits.js';
import { nounWords } from '../nouns.js';
import { nounOf } from './faults.js';
import { editionWords } from './words.js';

/** "3 suspects, 3 weapons and 4 rooms, for 2 or 3 players". */
export function summaryOf(edition: Edition): Message {
  const packs = PACKS.map((pack) =>
    nounWords.counted({ count: edition[pack].length, noun: nounOf(edition.game, pack) }),
  );
  const { min, max } = seatLimits(edition);
  return editionWords.summary({ packs: list(packs), min, max, spread: max - min });
}

/** Ways in which a legal board favours some rooms. */
export function boardAdvice(edition: Edition): Message[] {
  return unfairness(parseBoard(edition.board, deckOf(edition).rooms), TRAITS[edition.game].startsInCentre);
}
