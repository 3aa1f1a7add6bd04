import { describe, expect, it } from 'vitest';
import { orThrow } from '../../src/core/refusal.js';
import { Scripts } from '../../src/host/clients/scripts.js';
import { makeWorld } from './world.js';

describe('the host', () => {
  it('mutes a guest under any name, through a rematch, until they are let write again', async () => {
    const world = await makeWorld();
    const [ann, bo] = await world.lobby('clou', [['Ann'], ['Bo']]);
    const say = (player) => bo.refusal({ type: 'chat', player, text: 'Boo' });
    expect(await bo.refusal({ type: 'mute', player: 0, on: true })).toBe('forbidden');
    expect(await ann.refusal({ type: 'mute', player: 0, on: true })).toBe('conflict');
    await ann.do({ type: 'mute', player: 1, on: true });
    await bo.join({ name: 'Alias' });
    expect([await say(1), await say(2)]).toEqual(['forbidden', 'forbidden']);
    await ann.do({ type: 'start' });
    for (const device of [ann, bo]) await device.do({ type: 'finish' });
    await world.until(() => ann.mirror.info.stage === 'over');
    const { table } = await ann.do({ type: 'rematch' });
    for (const device of [ann, bo]) await device.open(table);
    expect(await say(1)).toBe('forbidden');
    await ann.do({ type: 'mute', player: 1, on: false });
    expect(await say(1)).toBeNull();
  });

  it('removes a guest during play: their cards leave their screen, and a bot has the seat in the rematch too', async () => {
    const world = await makeWorld();
    const [ann, bo] = await world.game('clou', 2);
    expect(await bo.refusal({ type: 'remove', player: 0 })).toBe('forbidden');
    await bo.do({ type: 'claimHost' });
    await ann.do({ type: 'remove', player: 1 });
    expect([bo.mirror.own, [...bo.mirror.views.keys()], ann.mirror.info.claimant]).toEqual([[], ['public'], null]);
    expect(await bo.refusal({ type: 'takeBack', player: 1 })).toBe('unauthorised');
    expect(await ann.refusal({ type: 'makeHost', player: 1 })).toBe('conflict');
    await ann.do({ type: 'finish' });
    await world.until(() => ann.mirror.info.stage === 'over');
    await ann.do({ type: 'takeBack', player: 0 });
    expect(ann.mirror.info.players[0].standIn).toBe(true);
    const { table } = await ann.do({ type: 'rematch' });
    await ann.open(table);
    expect(ann.mirror.info.players[1]).toMatchObject({ name: 'Axel', bot: 'medium', standIn: false });
    expect(await bo.open(table)).toEqual([null]);
  });

  it('can give a removed seat out again', async () => {
    const world = await makeWorld();
    const [ann] = await world.game('clou', 2);
    await ann.do({ type: 'remove', player: 1 });
    const { token } = await ann.do({ type: 'reinvite', player: 1 });
    const cy = world.device([token]);
    await cy.open(ann.mirror.table);
    await cy.do({ type: 'takeBack', player: 1 });
    expect(ann.mirror.info.players[1]).toMatchObject({ standIn: false, present: true });
    expect(ann.mirror.info.players[1].removed).toBeUndefined();
  });
});

it('seats a program by code, marked and never as host, and wakes it at the deal', async () => {
  const world = await makeWorld();
  const scripts = new Scripts(world.tables);
  const [ann] = await world.lobby('clou', [[]]);
  const { code } = ann.mirror.info;
  const { id, token } = orThrow(await scripts.join(code.toLowerCase(), 'Deep Clue'));
  await ann.join({ name: 'Ann' });
  expect(ann.mirror.info).toMatchObject({ host: 1, players: [{ program: true, present: true }, {}] });
  expect(await ann.refusal({ type: 'makeHost', player: 0 })).toBe('conflict');
  expect(await scripts.join(code, 'ann')).toMatchObject({ refusal: { code: 'conflict' } });
  expect(await scripts.join('ZZZZZZ', 'Lost')).toMatchObject({ refusal: { code: 'not-found' } });
  expect(orThrow(await scripts.read(id, token, undefined, () => {}))).toMatchObject({ seen: 0, options: [] });
  const dealt = scripts.read(id, token, 0, () => {});
  await ann.do({ type: 'start' });
  expect(orThrow(await dealt)).toMatchObject({ seen: 1, view: { me: 0 } });
  expect(await scripts.join(code, 'Late')).toMatchObject({ refusal: { code: 'conflict' } });
});
