import { describe, expect, it } from 'vitest';
import { pick, seededRandom } from '../../src/core/random.js';
import { HOLD_MS, PATIENCE_MS, WARNING_MS } from '../../src/protocol/limits.js';
import { fuzzRuns } from '../support/fuzz.js';
import { NAMES } from '../support/names.js';
import { randomMove } from '../support/random-play.js';
import { makeWorld, questionOf } from './world.js';

const hurry = { type: 'hurry' };

describe('a player who is connected but silent', () => {
  async function waiting() {
    const world = await makeWorld();
    const [host, guest] = await world.lobby('clou', [['Ann'], ['Bo']]);
    await host.do({ type: 'settings', settings: { first: 0 } });
    await host.do({ type: 'start' });
    return { world, host, guest };
  }

  it('may be hurried by a guest after a while, loses the seat to a bot, and can take it back', async () => {
    const { world, host, guest } = await waiting();
    await world.advance(PATIENCE_MS - 1);
    expect(await guest.refusal(hurry)).toBe('conflict');
    await world.advance(1);
    expect(await host.refusal(hurry)).toBe('conflict');
    await guest.do(hurry);
    expect(host.mirror.countdown).toEqual({ kind: 'hurry', seats: [0], totalMs: WARNING_MS, leftMs: WARNING_MS });
    expect(await world.until(() => guest.mirror.info.players[0].standIn)).toBe(WARNING_MS);
    await world.until(() => guest.game.seen > 1, 3000);
    await host.do({ type: 'takeBack', player: 0 });
    expect([host.mirror.info.players[0].standIn, host.mirror.countdown]).toEqual([false, null]);
  });

  it('keeps the seat by moving', async () => {
    const { world, host, guest } = await waiting();
    await world.advance(PATIENCE_MS);
    await guest.do(hurry);
    await host.do(host.moving({ by: 0, type: 'roll' }));
    await world.advance(2 * WARNING_MS);
    expect(host.mirror.info.players[0].standIn).toBe(false);
  });

  it.each([
    ['on a shared device', [NAMES.slice(0, 8)], 15],
    ['under no limit', 8, null],
  ])('is passed for by the turn clock %s', async (_, groups, questionTimeout) => {
    const world = await makeWorld();
    const devices = await world.game('cthluedo', groups, { turnClock: 30, questionTimeout });
    const table = await world.playUntil(devices, (now) => questionOf(now) === 'negate');
    expect(devices[0].mirror.countdown).toMatchObject({ kind: 'question', leftMs: 30_000 });
    expect(await world.until(() => questionOf(table.position) !== 'negate')).toBe(30_000);
  });

  it('holds the bots no longer once their page has closed', async () => {
    const world = await makeWorld();
    const [ann, bo] = await world.lobby('clou', [['Ann'], ['Bo'], 'easy']);
    await ann.do({ type: 'settings', settings: { first: 2 } });
    await ann.do({ type: 'start' });
    await ann.do({ type: 'hold', held: true });
    await ann.leave();
    expect(await world.until(() => bo.game.seen > 1)).toBeLessThan(HOLD_MS / 4);
  });

  it('does not hold up a bot that is taking a Weapon, until which no Power can be played', async () => {
    const world = await makeWorld();
    const [ann] = await world.game('cthluedo', [['Ann'], 'easy', 'easy']);
    const botTakes = (now) => questionOf(now) === 'take' && now.waiting()[0] !== 0;
    const table = await world.playUntil([ann], botTakes, ({ type }) => type !== 'power' && type !== 'attack');
    await ann.do({ type: 'hold', held: true });
    expect(await world.until(() => !botTakes(table.position))).toBeLessThan(HOLD_MS / 4);
  });

  it('yields the role of host to whoever asks, unless they answer', async () => {
    const world = await makeWorld();
    const [ann, bo] = await world.lobby('clou', [['Ann'], ['Bo']]);
    await bo.do({ type: 'claimHost' });
    expect(ann.mirror.info.claimant).toBe(bo.player);
    await ann.do({ type: 'makeHost', player: ann.player });
    await world.advance(2 * WARNING_MS);
    expect(bo.mirror.info).toMatchObject({ host: ann.player, claimant: null });
    await bo.do({ type: 'claimHost' });
    expect(await world.until(() => bo.mirror.info.host === bo.player)).toBe(WARNING_MS);
    await bo.do({ type: 'start' });
  });
});

/** What the page offers to someone who is kept waiting, judged by their mirror alone. */
async function seekWayOn(device) {
  const { info, own } = device.mirror;
  if (info.stage !== 'playing') {
    const hosts = own.some(({ player }) => player === info.host);
    return device.do({ type: hosts ? (info.stage === 'lobby' ? 'start' : 'rematch') : 'claimHost' });
  }
  const away = device.game.waiting.map((seat) => info.players[seat]).find((each) => !each.present && !each.standIn);
  return device.ask(away ? { type: 'handToBot', player: away.id } : hurry);
}

const SEATINGS = [
  [['Ann'], ['Bo'], ['Cy']],
  [['Ann', 'Bo'], ['Cy'], 'easy'],
  [['Ann'], ['Bo', 'Cy'], ['Di', 'Ed']],
  [['Ann', 'Bo', 'Cy'], ['Di'], 'easy', 'easy'],
];

it.each(Array.from({ length: fuzzRuns(12).numRuns }, (_, seed) => seed))(
  'random table %i gets from lobby to rematch, though all its devices but one fall silent at random moments',
  async (seed) => {
    const random = seededRandom(seed);
    const world = await makeWorld(seed);
    const [game, rules] = seed % 2 ? ['cthluedo', { dawn: 4 }] : ['clou', {}];
    const clocks = { turnClock: pick([null, null, 300], random), questionTimeout: pick([null, 15], random) };
    const devices = await world.lobby(game, pick(SEATINGS, random), { rules, ...clocks });
    const stayer = pick(devices, random);
    const awake = new Set(devices);
    const table = await world.live(stayer);
    let stillSince = world.now;
    let progress = '';
    while (table.state.next === null) {
      const sleeper = pick(devices, random);
      if (sleeper !== stayer && random(table.position ? 10 : 2) === 0 && awake.delete(sleeper)) {
        if (random(3) === 0) await sleeper.ask({ type: 'hold', held: true });
        if (random(3) === 0) await sleeper.leave();
      }
      const { position, state } = table;
      if (progress !== `${state.stage} ${state.moves}`) stillSince = world.now;
      progress = `${state.stage} ${state.moves}`;
      // A clock's time is never waited out, and a change of host or of devices may restart the wait once.
      expect(world.now - stillSince).toBeLessThan(2 * (PATIENCE_MS + WARNING_MS));

      const holder = (seat) => [...awake].find(({ mirror }) => mirror.own.some((own) => own.seat === seat));
      if (state.stage === 'playing' && position.waiting().some(holder)) {
        const move = randomMove(position, random);
        const device = holder(move.by);
        if (device) await device.do(device.moving(move));
      } else {
        await seekWayOn(stayer);
        await world.advance(5000, () => table.position !== position);
      }
    }
    expect([table.position.result === null, table.state.closed, world.errors]).toEqual([false, false, []]);
  },
);
