import type { Place } from '../../../board/board.js';
import { at } from '../../../core/lists.js';
import { cardsIn, isDuel } from './situation.js';
import { atlasOf, type Spot } from './spots.js';
import { type Reading, type Rival, willToAttack } from './suspicions.js';
import { costOfBlow, worthOfAttack } from './worth.js';

/** What a gain is worth for coming a turn later. */
const A_TURN_LATER = 0.9;

/** The bot against one rival, as if they were alone on the board. Each list has an entry for each location. */
interface Chase {
  /** What catching the rival there is worth. */
  readonly prizes: readonly number[];
  /** The chance that the rival attacks if it catches the bot there. */
  readonly wills: readonly number[];
  readonly loss: number;
  /** From 0, for a rival that wanders without a thought of the bot, to 1 for one that always makes its best move. */
  readonly wariness: number;
}

function chanceOfBlow({ wills }: Chase, mine: Spot, theirs: Spot): number {
  return mine.room < 0 ? 0 : at(theirs.reach, mine.room) * at(wills, mine.room);
}

/** The worth of a position in which the rival moves, and does not attack, and the bot then makes its best move. */
function afterRivalMoves(chase: Chase, mine: Spot, theirs: Spot): number {
  let expected = 0;
  for (const { chance, ends } of theirs.throws) {
    let [worst, sum] = [Number.POSITIVE_INFINITY, 0];
    for (const end of ends) {
      const worth = afterBotMoves(chase, mine, end);
      worst = Math.min(worst, worth);
      sum += worth;
    }
    expected += chance * (chase.wariness * worst + ((1 - chase.wariness) * sum) / ends.length);
  }
  return expected;
}

function afterBotMoves(chase: Chase, mine: Spot, theirs: Spot): number {
  const prize = theirs.room < 0 ? 0 : at(chase.prizes, theirs.room);
  if (mine === theirs && prize > 0) return prize * (1 - at(chase.wills, mine.room));
  let expected = 0;
  for (const { chance, ends } of mine.throws) {
    let most = Number.NEGATIVE_INFINITY;
    for (const end of ends) {
      most = Math.max(most, end === theirs && prize > 0 ? prize : -chanceOfBlow(chase, end, theirs) * chase.loss);
    }
    expected += chance * most;
  }
  return expected;
}

function chaseOf(reading: Reading, rival: Rival): Chase {
  const { rooms } = reading.routes.board;
  const armedIn = (room: string): boolean => reading.hand.weapon !== null || cardsIn(reading, room) > 0;
  return {
    prizes: rooms.map((room) => (armedIn(room) ? Math.max(0, worthOfAttack(reading, rival, room)) : 0)),
    wills: rooms.map((room) => willToAttack(reading, rival, room)),
    loss: costOfBlow(reading),
    wariness: isDuel(reading) ? 0.9 : 0.5,
  };
}

/** What the next turn holds for a bot that ends its move at a place and is not attacked there. */
export function foresee(reading: Reading): (place: Place) => number {
  const atlas = atlasOf(reading.routes, reading.rules.restless === true);
  const chases = reading.suspects.map((rival) => ({ chase: chaseOf(reading, rival), theirs: atlas.spot(rival.place) }));
  return (place) => {
    const mine = atlas.spot(place);
    return chases.reduce(
      (sum, { chase, theirs }) =>
        sum + (1 - chanceOfBlow(chase, mine, theirs)) * A_TURN_LATER * afterRivalMoves(chase, mine, theirs),
      0,
    );
  };
}
