import { describe, expect, it } from 'vitest';
import { routesOf } from '../../../bots/routes.js';
import { BUILT_IN } from '../../../edition/built-in.js';
import { planningWayfinder, straightWayfinder } from './wayfinding.js';

const routes = routesOf(BUILT_IN.clou);
const [[from, to]] = BUILT_IN.clou.passages;
const wanting = (wanted) => routes.board.rooms.map((room) => Number(room === wanted));

describe.each([
  ['straight', straightWayfinder],
  ['planning', planningWayfinder],
])('the %s wayfinder', (_, make) => {
  it('prefers the passage to the dice when it leads to the room that is wanted', () => {
    const wayfinder = make(routes, wanting(to));
    expect(wayfinder.arriving({ room: to })).toBeGreaterThanOrEqual(wayfinder.rolling({ room: from }));
  });

  it('stays after a summons only in a room that is wanted', () => {
    const stays = (wayfinder) => wayfinder.staying(from) >= wayfinder.arriving({ room: to });
    expect([stays(make(routes, wanting(from))), stays(make(routes, wanting(to)))]).toEqual([true, false]);
  });
});
