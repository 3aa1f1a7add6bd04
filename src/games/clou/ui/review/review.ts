import { player } from '../../../../engine/players.js';
import type { GameReview } from '../../../../web/features/review/game-review.js';
import { tellTriple } from '../../rules/wording.js';
import { Cards } from './Cards.js';
import { ClouStory } from './ClouStory.js';
import { raceWords } from './words.js';

export default {
  timeAfter(position, events) {
    // The move that ends a turn also begins the next, but belongs to the one that it ends.
    const turns = events.filter(({ type, seen }) => type === 'turn' && seen < position.seen).length;
    return raceWords.turn({ turn: Math.max(1, turns) });
  },
  ending({ setup, told }) {
    const solved = told.map(({ event }) => event).find((event) => event.type === 'solved');
    if (!solved) throw new Error('The game has not ended');
    const solution = tellTriple(solved.solution);
    return solved.winner === null
      ? raceWords.nobodyWon({ solution })
      : raceWords.won({ who: player(setup, solved.winner), solution });
  },
  loadRedeal: async () => (await import('../../analysis/review/redeal.js')).redeal,
  Cards,
  Story: ClouStory,
} satisfies GameReview;
