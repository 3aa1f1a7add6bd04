import { expect, test } from 'vitest';
import { seededRandom } from '../../src/core/random.js';
import { createBot } from '../../src/games/registries/bots.js';
import { unaskedMove } from '../../src/web/features/table/actions/unasked.js';
import { screens } from '../../src/web/features/table/games.js';
import { makeWorld } from '../table/world.js';

const GAMES = { clou: 30, cthluedo: 6 };
const LIBERTIES = { endsSpentTurns: true, againstBots: true, obvious: true };
/** The most that these moves can take. */
const TAPS = { accuse: 6, attack: 2, power: 4 };

function tapsFor(move, { events }) {
  if (move.type !== 'suggest') return TAPS[move.type] ?? 1;
  // Its picker opens by itself, holding the last suggestion less the card that was shown for it.
  const last = events.findLast(({ type, seat }) => type === 'suggested' && seat === move.by);
  const shown = events.filter(({ type, to, seen }) => type === 'showed' && to === move.by && seen > last?.seen);
  const isKept = (name: string) => last?.cards.includes(name) && !shown.some(({ card }) => card === name);
  return 1 + [move.suspect, move.weapon].filter((name) => !isKept(name)).length;
}

/** One person, who plays as a medium bot would, against the usual three. The table's clock is simulated, so it is exact. */
async function playAlone(game: 'clou' | 'cthluedo', seed: number) {
  const random = seededRandom(seed);
  const minds = new Map();
  const choose = (setup, seat, snapshotAfter) => {
    const mind = minds.get(seat) ?? { bot: createBot('medium', { setup, seat, random }), seen: 0 };
    const snapshot = snapshotAfter(mind.seen);
    minds.set(seat, { ...mind, seen: snapshot.seen });
    return mind.bot.choose(snapshot);
  };
  const world = await makeWorld(seed, {
    askBot: async ({ setup, seat, snapshotAfter }) => choose(setup, seat, snapshotAfter),
  });
  const [me] = await world.game(game, [['Ann'], 'medium', 'medium', 'medium']);
  const table = await world.live(me);
  const screen = await screens.load(game);
  const tally = { rounds: 0, taps: 0, seconds: 0, barePasses: 0 };
  while (!table.position.result && !screen.isOut(me.game.view, me.seat)) {
    const { position } = table;
    const unasked = unaskedMove(screen, position.setup, me.game, LIBERTIES);
    if (unasked === 'wait' || !position.waiting().includes(me.seat)) {
      tally.seconds += (await world.until(() => table.position !== position)) / 1000;
      continue;
    }
    const move = unasked ?? choose(position.setup, me.seat, (seen) => table.snapshot(position, me.seat, seen));
    if (!unasked) tally.taps += tapsFor(move, me.game);
    if (!unasked && move.type === 'pass' && me.game.options.length === 1) tally.barePasses++;
    await me.do(me.moving(move));
  }
  expect(world.errors).toEqual([]);
  return { ...tally, rounds: me.game.view.round };
}

test.each(['clou', 'cthluedo'] as const)('a round of %s against bots takes at most 4 taps and 6 s', async (game) => {
  const tallies = [];
  for (let seed = 1; seed <= GAMES[game]; seed++) tallies.push(await playAlone(game, seed));
  const total = (key: string) => tallies.reduce((sum, tally) => sum + tally[key], 0);
  const [taps, seconds] = ['taps', 'seconds'].map((key) => total(key) / total('rounds'));
  console.log(`${game}: ${taps.toFixed(1)} taps and ${seconds.toFixed(1)} s a round, over ${total('rounds')} rounds`);
  expect(total('barePasses')).toBe(0);
  expect(taps).toBeLessThanOrEqual(4);
  expect(seconds).toBeLessThanOrEqual(6);
});
