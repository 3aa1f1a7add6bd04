import { describe, expect, it } from 'vitest';
import { orThrow } from '../../src/core/refusal.js';
import { LONG_POLL_MS, PRESENCE_MS, Scripts } from '../../src/host/clients/scripts.js';
import { makeWorld } from './world.js';

const staying = () => {};

async function scriptedTable(players) {
  const world = await makeWorld();
  world.botsAre = 'meek';
  const { table, tickets } = orThrow(await world.tables.create('clou', { kind: 'script', players, settings: {} }));
  return { world, table, tokens: tickets.map((ticket) => ticket?.token), scripts: new Scripts(world.tables) };
}

describe("a script's table", () => {
  it('keeps a reader waiting for 25 s at most', async () => {
    const { world, table, scripts } = await scriptedTable([{}, {}]);
    let snapshot = null;
    scripts.read(table, null, 1, staying).then((outcome) => (snapshot = orThrow(outcome)));
    expect(await world.until(() => snapshot !== null)).toBe(LONG_POLL_MS);
    expect(snapshot).toMatchObject({ seen: 1, events: [] });
  });

  it('runs its bots for 30 s after any request, and then sleeps', async () => {
    const { world, table, scripts } = await scriptedTable([{ bot: 'easy' }, { bot: 'easy' }]);
    const live = orThrow(await world.tables.get(table));
    await world.advance(10_000);
    expect(live.state.moves).toBe(1);
    await scripts.read(table, null, undefined, staying);
    await world.advance(PRESENCE_MS - 5000);
    const awake = live.state.moves;
    await world.advance(5000);
    const asleep = live.state.moves;
    await world.advance(60_000);
    expect([awake > 1, asleep > awake, live.state.moves]).toEqual([true, true, asleep]);
  });

  it('has no host, and no takeovers', async () => {
    const { world, table, tokens } = await scriptedTable([{}, {}]);
    const device = world.device([tokens[0]]);
    await device.open(table);
    await world.advance(20_000);
    expect(device.mirror.info).toMatchObject({ host: null, code: null });
    expect(await device.refusal({ type: 'handToBot', player: 1 })).toBe('forbidden');
  });

  it('gives current answers from every process', async () => {
    const { world, table, tokens, scripts } = await scriptedTable([{}, {}]);
    const elsewhere = new Scripts(await world.startProcess());
    const [by] = orThrow(await elsewhere.read(table, null, undefined, staying)).waiting;
    const sent = { ok: true, value: { key: 'k', seen: 1, move: { by, type: 'roll' } } };
    const rolled = orThrow(await scripts.move(table, tokens[by], sent));
    expect(orThrow(await elsewhere.read(table, tokens[by], 1, staying))).toEqual(rolled);
  });
});
