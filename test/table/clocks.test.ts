import { describe, expect, it } from 'vitest';
import { HOLD_MS } from '../../src/protocol/limits.js';
import { NAMES } from '../support/names.js';
import { makeWorld, questionOf } from './world.js';

const RESTLESS = { restless: true, newQuarry: true };
const withoutPowers = ({ type }) => type !== 'power';
const asks = (kind) => (position) => questionOf(position) === kind;
const holderOf = (table, power) => NAMES.findIndex((_, seat) => table.position.view(seat).hand.power === power);

/** Eight people, so that every Power is dealt, at a question to all who hold one. */
async function atNegate(groups, settings = {}) {
  const world = await makeWorld();
  const devices = await world.game('cthluedo', groups, settings);
  const table = await world.playUntil(devices, asks('negate'));
  return { world, devices, table, asked: table.position.waiting() };
}

/** The holder of Not Dead has just been killed. */
async function atRise(settings) {
  const world = await makeWorld(2);
  const devices = await world.game('cthluedo', 8, { rules: { ...RESTLESS, dawn: 999 }, ...settings });
  const table = await world.live(devices[0]);
  const seat = holderOf(table, 'Not Dead');
  const { cultist } = table.position.view('public').seats[seat];
  await world.playUntil(devices, asks('rise'), (move) => withoutPowers(move) && (move.cultist ?? cultist) === cultist);
  return { world, table, dead: devices[seat] };
}

describe('a turn clock', () => {
  it('lets a bot finish the turn when it runs out, and gives the next player their full time', async () => {
    const world = await makeWorld();
    const [ann] = await world.game('clou', 2, { turnClock: 30 });
    const { waiting } = ann.game;
    expect(ann.mirror.countdown).toEqual({ kind: 'turn', seats: waiting, totalMs: 30_000, leftMs: 30_000 });
    await world.advance(29_999);
    expect(ann.game.seen).toBe(1);
    expect(await world.until(() => ann.game.waiting[0] !== waiting[0])).toBeLessThan(8000);
    expect(ann.notices).toEqual([expect.stringContaining('ran out of time')]);
    expect(ann.mirror.countdown).toMatchObject({ seats: ann.game.waiting, leftMs: 30_000 });
  });

  it('gives the turn back to a latecomer who moves', async () => {
    const world = await makeWorld();
    const devices = await world.game('clou', 2, { turnClock: 30 });
    const late = devices[devices[0].game.waiting[0]];
    await world.until(() => late.game.view.phase === 'move');
    await late.do(late.moving(late.game.options.find(({ room }) => room)));
    const { seen } = late.game;
    await world.advance(29_000);
    expect([late.game.seen, late.game.view.phase]).toEqual([seen, 'suggest']);
  });

  it.each([
    ['clou', {}],
    ['cthluedo', RESTLESS],
  ])('never accuses, attacks or spends a Power in %s', async (game, rules) => {
    const world = await makeWorld();
    const [ann] = await world.game(game, 4, { turnClock: 5, pace: 0, rules });
    await world.until(() => ann.game.seen > 120, 3_600_000);
    const types = new Set((await world.live(ann)).history.moves.map(({ type }) => type));
    expect(['roll', 'move', 'accuse', 'attack', 'power'].filter((type) => types.has(type))).toEqual(['roll', 'move']);
    expect(world.errors).toEqual([]);
  });
});

describe("Cthluedo's questions", () => {
  it("time out to a pass, and one seat's pass gives the others no longer", async () => {
    const { world, devices, table, asked } = await atNegate(8);
    const [by, ...others] = asked;
    await world.advance(10_000);
    await devices[by].do(devices[by].moving({ by, type: 'pass' }));
    expect(devices[0].mirror.countdown).toEqual({ kind: 'question', seats: others, totalMs: 15_000, leftMs: 5000 });
    expect(await world.until(() => !asks('negate')(table.position))).toBe(5000);
    expect(table.position.view('public').spent).toHaveLength(1);
  });

  it('wait longer, or for ever, if the host says so', async () => {
    const { world, devices, table } = await atNegate(8);
    await devices[0].do({ type: 'settings', settings: { questionTimeout: null } });
    await world.advance(100_000);
    expect(devices[0].mirror.countdown).toBeNull();
    await devices[0].do({ type: 'settings', settings: { questionTimeout: 60 } });
    expect(await world.until(() => !asks('negate')(table.position))).toBe(60_000);
  });

  it('wait for ever for the only person at the table', async () => {
    const world = await makeWorld();
    const [ann] = await world.game('cthluedo', [['Ann'], 'easy', 'easy', 'easy', 'easy'], { rules: RESTLESS });
    world.botsAre = 'showy';
    const asksAnn = (now) => asks('negate')(now) && now.waiting().includes(0);
    const table = await world.playUntil([ann], asksAnn, withoutPowers);
    await world.advance(100_000);
    expect([questionOf(table.position), ann.game.waiting]).toEqual(['negate', [0]]);
  });

  it('are untimed on a shared device, where "Nobody" passes for all its seats, once', async () => {
    const { world, devices, table, asked } = await atNegate([NAMES.slice(0, 5), ['Flo'], ['Gus'], ['Hal']]);
    const [shared] = devices;
    const nobody = { type: 'nobody', key: 'nobody', seen: table.position.seen };
    await world.advance(100_000);
    expect(shared.game.waiting).toEqual(asked.filter((seat) => seat < 5));
    await shared.leave();
    await world.advance(3000);
    await shared.open();
    expect(shared.game.waiting).toEqual(asked.filter((seat) => seat < 5));
    await Promise.all([shared.do(nobody), shared.do(nobody)]);
    expect(table.history.moves.slice(nobody.seen).map(({ type }) => type)).toEqual(asked.map(() => 'pass'));
    expect(await shared.refusal({ ...nobody, key: 'late' })).toBe('stale');
  });

  it('are passed after the same pause for all who always pass, whatever they hold, and nobody else is told', async () => {
    const { world, devices, table, asked } = await atNegate(8);
    const able = holderOf(table, 'Indomitable Will');
    const lazy = [able, asked.find((seat) => seat !== able)];
    const watcher = devices.find((_, seat) => !lazy.includes(seat));
    const { info, own } = watcher.mirror;
    for (const player of lazy) await devices[player].do({ type: 'alwaysPass', player, on: true });
    expect([watcher.mirror.info, watcher.mirror.own]).toEqual([info, own]);
    const { seen } = table.position;
    expect(await world.until(() => table.position.seen > seen)).toBe(1800);
    expect(watcher.game.waiting).toEqual(asked.filter((seat) => !lazy.includes(seat)));
  });

  it.each(['a time-out', 'always pass'])('are answered with Not Dead by %s', async (how) => {
    const { world, table, dead } = await atRise({ questionTimeout: how === 'a time-out' ? 15 : null });
    if (how === 'always pass') await dead.do({ type: 'alwaysPass', player: dead.player, on: true });
    const { seen } = table.position;
    await world.until(() => table.position.seen > seen);
    expect(table.history.moves[seen]).toEqual({ by: dead.seat, type: 'power', power: 'Not Dead' });
  });

  it('are passed for everyone at once when the only answer is publicly spent', async () => {
    const { world, devices, table } = await atNegate(8, { questionTimeout: null });
    const by = holderOf(table, 'Indomitable Will');
    await devices[by].do(devices[by].moving({ by, type: 'power', power: 'Indomitable Will' }));
    devices[0].updates = [];
    await world.playUntil(devices, (now) => now.view('public').spent.length > 2);
    const snapshots = devices[0].updates.map(({ views }) => views[0].snapshot);
    expect(snapshots.filter(({ view }) => view.question?.kind === 'negate')).toEqual([]);
    expect(snapshots.at(-1).events.filter(({ question }) => question === 'negate')).toHaveLength(5);
  });
});

describe('bots', () => {
  async function timeToShow(thinkingMs, seed) {
    const world = await makeWorld(seed);
    const [ann] = await world.game('clou', [['Ann'], 'easy']);
    world.thinkingMs = ({ snapshotAfter }) => (snapshotAfter(0).view.phase === 'show' ? thinkingMs : 0);
    world.botsAre = 'meek';
    const owesCard = (now) => now.view('public').phase === 'show' && now.waiting()[0] === 1;
    const table = await world.playUntil([ann], owesCard);
    const choices = table.position.options(1).length;
    return { choices, time: await world.until(() => !owesCard(table.position)) };
  }

  it('take the same time to show a card, whatever they hold and however long they think', async () => {
    const shows = [];
    for (let seed = 0; seed < 8; seed++) shows.push(await timeToShow([0, 700, 9000][seed % 3], seed));
    expect(new Set(shows.map(({ choices }) => choices)).size).toBeGreaterThan(1);
    expect(new Set(shows.map(({ time }) => time))).toEqual(new Set([960]));
  });

  it('keep their pace while others ponder a Power out of turn, and follow the speed control', async () => {
    const world = await makeWorld();
    const [ann] = await world.game('cthluedo', [['Ann'], 'easy', 'easy', 'easy'], { pace: 0.5 });
    world.thinkingMs = ({ snapshotAfter, seat }) => (snapshotAfter(0).waiting.includes(seat) ? 0 : 60_000);
    const hasThrown = (now) => now.view('public').phase === 'move' && now.waiting()[0] !== 0 && !questionOf(now);
    const table = await world.playUntil([ann], hasThrown, withoutPowers);
    const { seen } = table.position;
    expect(await world.until(() => table.position.seen > seen)).toBe(131);
  });

  it("wait for a Power's picker until it closes, or for 20 s however often it is opened", async () => {
    const world = await makeWorld();
    const [ann] = await world.game('cthluedo', [['Ann'], 'easy', 'easy']);
    await world.playUntil(
      [ann],
      (now) => now.view('public').phase === 'start' && now.waiting()[0] !== 0,
      withoutPowers,
    );
    let { seen } = ann.game;
    await ann.do({ type: 'hold', held: true });
    await world.advance(HOLD_MS / 2);
    await ann.do({ type: 'hold', held: false });
    await ann.do({ type: 'hold', held: true });
    expect(await world.until(() => ann.game.seen > seen)).toBe(HOLD_MS / 2);
    ({ seen } = ann.game);
    await ann.do({ type: 'hold', held: true });
    await world.advance(5000);
    expect(ann.game.seen).toBe(seen);
    await ann.do({ type: 'hold', held: false });
    expect(await world.until(() => ann.game.seen > seen)).toBe(0);
  });

  it.each([
    ['clou', {}],
    ['cthluedo', { dawn: 3 }],
  ])('finish %s for me, skipping to the reveal', async (game, rules) => {
    const world = await makeWorld();
    const [ann] = await world.game(game, [['Ann'], 'easy', 'easy'], { rules });
    await ann.do({ type: 'hold', held: true });
    ann.updates = [];
    await ann.do({ type: 'finish' });
    expect(ann.mirror.info.skipping).toBe(true);
    expect(await world.until(() => ann.mirror.info.stage === 'over')).toBe(0);
    expect([ann.updates.length, world.errors]).toEqual([2, []]);
    expect(ann.game.view.revealed).not.toBeNull();
  });

  it("skip ahead to the only person's turn, and then pause again", async () => {
    const world = await makeWorld();
    const [ann] = await world.game('cthluedo', [['Ann'], 'easy', 'easy', 'easy']);
    const othersTurn = (now) => now.view('public').turn !== 0 && !now.waiting().includes(0);
    const table = await world.playUntil([ann], othersTurn, withoutPowers);
    await ann.do({ type: 'skipAhead' });
    expect(await world.until(() => ann.game.view.turn === 0)).toBe(0);
    await world.playUntil([ann], othersTurn, withoutPowers);
    const { seen } = table.position;
    expect(await world.until(() => table.position.seen > seen)).toBeGreaterThan(0);
    const [bo] = await world.game('clou', 2);
    expect(await bo.refusal({ type: 'skipAhead' })).toBe('conflict');
  });

  it('keep the usual pace for someone who is still playing', async () => {
    const world = await makeWorld();
    const devices = await world.game('clou', 2);
    const leaver = devices[devices[0].game.waiting[0]];
    await leaver.do({ type: 'finish' });
    expect(await world.until(() => leaver.game.seen > 1)).toBe(2000);
  });

  it.each([
    ['throws', () => Promise.reject(new Error('bug'))],
    ['cheats', async ({ seat }) => ({ by: seat, type: 'show', card: 'nothing' })],
  ])('never hang the table, even if one %s', async (_, askBot) => {
    const world = await makeWorld(1, { askBot });
    const [ann] = await world.game('clou', [['Ann'], 'easy']);
    await world.playUntil([ann], ({ seen }) => seen > 30);
    expect(world.errors[0]).toMatch(/^a bot/);
  });
});
