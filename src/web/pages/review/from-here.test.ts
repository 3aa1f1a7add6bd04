import { expect, test } from 'vitest';
import { randomGame, setupFor } from '../../../../test/support/random-play.js';
import { seededRandom } from '../../../core/random.js';
import { BUILT_IN } from '../../../edition/built-in.js';
import { redeal as clou } from '../../../games/clou/analysis/review/redeal.js';
import { redeal as cthluedo } from '../../../games/cthluedo/analysis/review/redeal.js';
import { positionsOf } from '../../../record/record.js';
import { snapshotFor } from '../../../record/snapshot.js';
import { fromHere } from './from-here.js';

test.each([
  ['clou', {}],
  ['clou', { faceDown: 4, evenHands: true }],
  ['clou', { noBoard: true, everyoneShows: true }],
  ['cthluedo', { newQuarry: true }],
])('trying %s %j again deals afresh, and the player cannot tell', (game, rules) => {
  for (const seed of [1, 2]) {
    const setup = { ...setupFor(BUILT_IN[game], 4), rules };
    const whole = randomGame(setup, seed);
    const sofar = fromHere(whole, 1, Math.min(whole.length, 50));
    const moves = { clou, cthluedo }[game](sofar, 1, seededRandom(seed));
    const again = positionsOf({ format: 1, ...setup, moves }).positions;
    expect(again.map((position) => snapshotFor(position, 1))).toEqual(
      sofar.map((position) => snapshotFor(position, 1)),
    );
    expect(again[0].secrets()).not.toEqual(sofar[0].secrets());
  }
});
