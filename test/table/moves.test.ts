import { describe, expect, it } from 'vitest';
import { THE_STARS_ARE_RIGHT } from '../../src/games/cthluedo/rules/types.js';
import { makeWorld, questionOf } from './world.js';

const UNTIMED = { rules: THE_STARS_ARE_RIGHT, questionTimeout: null };
const withoutPowers = ({ type }) => type !== 'power';

async function atFirstRoll(overrides = {}) {
  const world = await makeWorld(1, overrides);
  const devices = await world.game('clou', 2);
  const device = devices[devices[0].game.waiting[0]];
  const table = await world.live(device);
  const types = async () => (await world.live(device)).history.moves.map(({ type }) => type);
  return { world, devices, device, table, types, roll: device.moving({ by: device.seat, type: 'roll' }) };
}

describe('one move is made', () => {
  it('by a double tap or a resend, even to another process', async () => {
    const { world, device, types, roll } = await atFirstRoll();
    const elsewhere = world.device(device.tokens, await world.startProcess());
    await elsewhere.open(device.mirror.table);
    await Promise.all([device.do(roll), device.do(roll), elsewhere.do(roll)]);
    await device.do(roll);
    expect(await types()).toEqual(['setup', 'roll', 'dice']);
    expect(elsewhere.game).toEqual(device.game);
  });

  it('by two tabs', async () => {
    const { world, device, types, roll } = await atFirstRoll();
    const tab = world.device(device.tokens, await world.startProcess());
    await tab.open(device.mirror.table);
    const refusals = await Promise.all([device.refusal(roll), tab.refusal({ ...roll, key: 'its own' })]);
    expect(refusals.sort()).toEqual([null, 'stale']);
    expect(await types()).toEqual(['setup', 'roll', 'dice']);
  });

  it('with a key, which a refusal does not use up and another move cannot have', async () => {
    const { devices, device, roll } = await atFirstRoll();
    const end = { ...roll, move: { by: device.seat, type: 'end' } };
    expect(await device.refusal(end)).toBe('illegal');
    expect(await device.refusal({ ...roll, seen: roll.seen + 1 })).toBe('stale');
    expect(await devices[1 - device.seat].refusal(roll)).toBe('forbidden');
    await device.do(roll);
    expect(await device.refusal(end)).toBe('key-reused');
  });
});

describe('answers that cross', () => {
  it('all succeed if they are passes', async () => {
    const world = await makeWorld();
    const devices = await world.game('cthluedo', 8, UNTIMED);
    const { position } = await world.playUntil(devices, (now) => questionOf(now) === 'react', withoutPowers);
    const passes = position.waiting().map((by) => devices[by].do(devices[by].moving({ by, type: 'pass' })));
    expect(await Promise.all(passes)).toHaveLength(7);
    expect(devices[0].game.events.some(({ type }) => type === 'killed')).toBe(true);
  });

  it("spend nothing if they lose to another's Power", async () => {
    const world = await makeWorld();
    const devices = await world.game('cthluedo', 8, UNTIMED);
    await world.playUntil(devices, (now) => questionOf(now) === 'react', withoutPowers);
    const powerOf = ({ game }) => game.options.find(({ type }) => type === 'power');
    const [quick, slow] = devices.filter(powerOf);
    const { power } = slow.game.view.hand;
    const refusals = [quick, slow].map((device) => device.refusal(device.moving(powerOf(device))));
    expect(await Promise.all(refusals)).toEqual([null, 'stale']);
    expect(slow.game.view.hand.power).toBe(power);
  });
});

describe('when storage fails', () => {
  it('the player is told, nobody sees half a move, and the same move works later', async () => {
    const { world, devices, device, types, roll } = await atFirstRoll();
    const before = devices.map(({ mirror }) => mirror);
    world.outage = 'before';
    expect((await device.ask(roll)).refusal).toMatchObject({ code: 'unavailable', message: /storage/ });
    await world.advance(3000);
    expect(devices.map(({ mirror }) => mirror)).toEqual(before);
    expect(world.tables.healthy).toBe(false);
    world.outage = null;
    await device.do(roll);
    expect(await types()).toEqual(['setup', 'roll', 'dice']);
  });

  it('just after a commit, the resend does not throw the dice again', async () => {
    const { world, device, table, roll } = await atFirstRoll();
    world.outage = 'after';
    expect(await device.refusal(roll)).toBe('unavailable');
    world.outage = null;
    const { moves } = await world.sql.read(table.id, { revision: 0, moves: 2, chatLines: 0 });
    await device.do(roll);
    expect([device.game.seen, device.game.view.dice]).toEqual([3, moves[0].move.dice]);
  });

  it('the bots carry on afterwards, and nobody loses time on the clock', async () => {
    const world = await makeWorld();
    const [bots] = await world.game('clou', [['Ann'], 'easy']);
    await bots.do({ type: 'handToBot', player: 0 });
    const [timed] = await world.game('clou', 2, { turnClock: 30 });
    world.outage = 'before';
    await world.advance(60_000);
    world.outage = null;
    await world.advance(10_000);
    expect(bots.game.seen).toBeGreaterThan(1);
    expect([timed.game.seen, timed.notices]).toEqual([1, []]);
  });
});

describe('a table that reaches the limit on moves', () => {
  it('closes with no winner', async () => {
    const { world, devices, table } = await atFirstRoll({ maxMoves: 20 });
    await world.playUntil(devices, ({ seen }) => seen >= 20);
    const [by] = table.position.waiting();
    expect(devices[by].game).toMatchObject({ result: { winner: null }, options: [], waiting: [] });
    expect(devices[by].mirror.info).toMatchObject({ stage: 'over', closed: true });
    expect(await devices[by].refusal(devices[by].moving({ by, type: 'roll' }))).toBe('illegal');
  });
});
