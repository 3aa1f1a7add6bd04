import { expect, test } from 'vitest';
import { randomGame, setupFor } from '../../../../test/support/random-play.js';
import { orThrow } from '../../../core/refusal.js';
import { BUILT_IN } from '../../../edition/built-in.js';
import { startPosition } from '../../../record/position.js';
import { eventsFor, snapshotFor } from '../../../record/snapshot.js';
import { gameRooms } from '../../pages/room/games.js';
import { turnCall } from '../../pages/room/turn-cue.js';
import { finales } from '../finale/games.js';
import { soundsFor } from './cues.js';
import { gameSounds } from './games.js';

const SEATS = [0, 1, 2, 3];

/** All that a room hears of one move: the sounds, the moment and the call to play of the TV and of each phone. */
async function listen(game) {
  const [sound, room, finale] = await Promise.all([gameSounds.load(game), gameRooms.load(game), finales.load(game)]);
  return (position) =>
    (['public', ...SEATS] as const).map((viewer) => {
      const snapshot = snapshotFor(position, viewer);
      const seats = viewer === 'public' ? [] : [viewer];
      const own = seats.map((seat) => ({ player: seat, seat, alwaysPass: false }));
      return {
        sounds: soundsFor(sound, snapshot.events),
        moment: finale.momentOf(position.setup, snapshot.view, snapshot.events, snapshot.result),
        buzzes: turnCall(room, position.setup, snapshot, own, seats) !== null,
      };
    });
}

const turned = (list) => [...list.slice(1), list[0]];
function swapped(deal, one, other) {
  const swap = (cards) => cards.map((card) => ({ [one]: other, [other]: one })[card] ?? card);
  return { ...deal, solution: swap(deal.solution), hands: deal.hands.map(swap) };
}
const OTHER_DEALS = {
  clou: [
    (deal) => swapped(deal, deal.hands[0][0], deal.hands[1][0]),
    (deal) =>
      swapped(deal, deal.solution[0], BUILT_IN.clou.suspects.find(({ name }) => name !== deal.solution[0]).name),
  ],
  cthluedo: ['how', 'where', 'powers'].map((pack) => (deal) => ({ ...deal, [pack]: turned(deal[pack]) })),
};

test.each(['clou', 'cthluedo'] as const)(
  'two games of %s that differ only in a secret sound and buzz alike',
  async (game) => {
    const heard = await listen(game);
    const setup = setupFor(game, SEATS.length);
    const kinds = new Set();
    let compared = 0;
    for (let seed = 1; seed <= 8; seed++) {
      const [dealt, ...later] = randomGame(setup, seed, 80);
      for (const other of OTHER_DEALS[game]) {
        let twin = orThrow(startPosition(setup).play(other(dealt.move)));
        expect(twin.secrets()).not.toEqual(dealt.secrets());
        for (const position of later) {
          const next = twin.play(position.move);
          // From here on, anyone can see that the games differ.
          if (!next.ok || position.result) break;
          twin = next.value;
          if (JSON.stringify(eventsFor(twin, 'public')) !== JSON.stringify(eventsFor(position, 'public'))) break;
          const room = heard(position);
          expect(heard(twin)).toEqual(room);
          for (const sound of room[0].sounds) kinds.add(sound);
          compared++;
        }
      }
    }
    expect(compared).toBeGreaterThan(200);
    expect([...kinds]).toEqual(expect.arrayContaining(['dice', 'step', 'door', 'card']));
  },
);

test.each(['clou', 'cthluedo'] as const)('no phone in %s makes a sound that the TV would not', async (game) => {
  const heard = await listen(game);
  for (let seed = 1; seed <= 4; seed++)
    for (const position of randomGame(setupFor(game, SEATS.length), seed, 400)) {
      const [tv, ...phones] = heard(position);
      const waiting = position.waiting();
      expect(phones).toEqual(SEATS.map((seat) => ({ ...tv, buzzes: waiting.includes(seat) })));
    }
});
