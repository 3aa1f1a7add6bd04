import { describe, expect, it } from 'vitest';
import { THE_STARS_ARE_RIGHT } from '../../src/games/cthluedo/rules/types.js';
import { keepSweeping } from '../../src/host/retention.js';
import { LEASE_MS } from '../../src/host/seats/presence.js';
import { IDLE_MS } from '../../src/host/tables.js';
import { makeWorld, questionOf } from './world.js';

const mover = (devices) => devices[devices[0].game.waiting[0]];
const roll = (device) => device.moving({ by: device.seat, type: 'roll' });

describe('a phone that sleeps or reloads', () => {
  it.each([
    ['clou', 3, {}, ['start', 'move', 'suggest', 'show']],
    ['cthluedo', 8, THE_STARS_ARE_RIGHT, ['start', 'move', 'entered', 'take', 'negate', 'react']],
  ])('gets its seat, hand, notes and open question back in any phase of %s', async (game, players, rules, phases) => {
    const world = await makeWorld();
    const devices = await world.game(game, players, { rules, questionTimeout: null });
    for (const { player } of devices) await devices[player].do({ type: 'notes', player, notes: `seat ${player}\0` });
    const elsewhere = await world.startProcess();
    const phaseOf = (position) => questionOf(position) ?? position.view('public').phase;
    for (const unseen = new Set(phases); unseen.size > 0; ) {
      const { position } = await world.playUntil(devices, (now) => unseen.has(phaseOf(now)));
      unseen.delete(phaseOf(position));
      const { tokens, mirror, game: before, player } = mover(devices);
      const reloaded = world.device(tokens, elsewhere);
      expect(await reloaded.open(mirror.table)).toEqual([{ player, notes: `seat ${player}\0` }]);
      expect(reloaded.game).toEqual(before);
      expect(reloaded.game.options).not.toEqual([]);
      await reloaded.leave();
    }
  });

  it("does not overwrite the notes that the seat's other device made meanwhile", async () => {
    const world = await makeWorld();
    const [laptop] = await world.game('clou', 2);
    const phone = world.device(laptop.tokens);
    await phone.open(laptop.mirror.table);
    const save = (device, notes, base) => device.do({ type: 'notes', player: 0, notes, base });
    expect([await save(laptop, 'Rope', ''), await save(laptop, 'Rope', '')]).toEqual([null, null]);
    expect(await save(phone, 'Hall', '')).toBe('Rope');
    expect(await save(phone, 'Rope, Hall', 'Rope')).toBeNull();
    expect(await laptop.open()).toEqual([{ player: 0, notes: 'Rope, Hall' }]);
  });

  it('is sent only what it missed', async () => {
    const world = await makeWorld();
    const devices = await world.game('clou', 2);
    const phone = world.device(devices[0].tokens);
    await phone.open(devices[0].mirror.table);
    await phone.leave();
    const slept = phone.game.seen;
    await world.playUntil(devices, ({ seen }) => seen > 30);
    await devices[1].do({ type: 'chat', player: 1, text: 'Wake up' });
    await phone.open();
    const update = phone.updates.at(-1);
    expect([update.edition, update.views[0].from]).toEqual([undefined, slept]);
    expect(update.views[0].snapshot.events.every(({ seen }) => seen > slept)).toBe(true);
    expect(phone.mirror).toEqual(devices[0].mirror);
  });

  it('is caught up by its heartbeat if an update was lost', async () => {
    const world = await makeWorld();
    const devices = await world.game('clou', 2);
    const [playing, waiting] = [mover(devices), devices.find((device) => device !== mover(devices))];
    waiting.deaf = true;
    await playing.do(roll(playing));
    waiting.deaf = false;
    for (let beat = 0; beat < 2; beat++) await waiting.do({ type: 'beat', revision: waiting.mirror.revision });
    expect(waiting.game.seen).toBe(playing.game.seen);
  });

  it('is shown its own secrets only', async () => {
    const world = await makeWorld();
    const [ann, shared, tv] = await world.game('clou', [['Ann'], ['Bo', 'Cy'], []]);
    const table = await world.playUntil([ann, shared], ({ seen }) => seen > 80);
    expect([ann, shared, tv].map(({ mirror }) => [...mirror.views.keys()])).toEqual([
      [0],
      ['public', 1, 2],
      ['public'],
    ]);
    const shown = tv.game.events.filter(({ type }) => type === 'showed');
    expect(shown.length).toBeGreaterThan(0);
    expect(tv.game.events.filter((event) => 'card' in event || event.type === 'hand')).toEqual([]);
    expect(shared.mirror.views.get('public')).toEqual(tv.game);
    expect(ann.game).toEqual(table.snapshot(table.position, 0, 0));
    const secrets = [...ann.tokens, ...shared.tokens, ...table.state.players.map(({ tokenHash }) => tokenHash)];
    const sent = JSON.stringify([ann.updates, shared.updates, tv.updates]);
    expect(secrets.filter((secret) => sent.includes(secret))).toEqual([]);
  });
});

describe('a re-invitation', () => {
  it('needs the seat to be absent, revokes the old token and is announced', async () => {
    const world = await makeWorld();
    const [ann, bo, cy] = await world.game('clou', 3);
    const { hand } = bo.game.view;
    expect(await ann.refusal({ type: 'reinvite', player: 1 })).toBe('conflict');
    await bo.leave();
    const { token } = await ann.do({ type: 'reinvite', player: 1 });
    expect(token).toMatch(/^[0-9a-f]{32}$/);
    expect(cy.notices).toEqual([expect.stringContaining("new link to Bo's seat")]);
    expect([await bo.open(), bo.game.view.hand]).toEqual([[null], []]);
    const newPhone = world.device([token]);
    await newPhone.open(ann.mirror.table);
    expect(newPhone.game.view.hand).toEqual(hand);
  });
});

describe('someone who leaves', () => {
  it.each(['start', 'show'])(
    'in phase %s is seen to, and a bot can play for them until they are back',
    async (phase) => {
      const world = await makeWorld();
      const devices = await world.game('clou', 3);
      const table = await world.playUntil(devices, (position) => position.view('public').phase === phase);
      const away = mover(devices);
      const other = devices.find((device) => device !== away);
      const { seen } = other.game;
      const handOver = { type: 'handToBot', player: away.player };
      expect(await other.refusal(handOver)).toBe('conflict');
      await away.leave();
      expect(other.mirror.info.players[away.seat]).toMatchObject({ present: false, standIn: false });
      await other.do(handOver);
      await away.open();
      expect(await away.refusal(away.moving(away.game.options[0]))).toBe('conflict');
      await world.until(() => other.game.seen > seen);
      expect(table.history.moves[seen].by).toBe(away.seat);
      expect(await other.refusal({ type: 'takeBack', player: away.player })).toBe('forbidden');
      await away.do({ type: 'takeBack', player: away.player });
      expect(other.notices).toEqual([expect.stringContaining('a bot is playing'), expect.stringContaining('again')]);
    },
  );

  it('cannot be moved for by a bot in a process that has not heard of their return', async () => {
    const world = await makeWorld();
    const devices = await world.game('clou', 2, { pace: 0.1 });
    const away = mover(devices);
    const { seen } = away.game;
    await away.do({ type: 'handToBot', player: away.player });
    const back = world.device(away.tokens, await world.startProcess());
    await back.open(away.mirror.table);
    await back.do({ type: 'takeBack', player: away.player });
    await world.advance(5000);
    expect([back.game.seen, away.game.seen]).toEqual([seen, seen]);
  });

  it('with a process that has only just begun is not taken for absent by the others', async () => {
    const world = await makeWorld();
    const [ann] = await world.lobby('clou', [['Ann']]);
    const bo = world.device([], await world.startProcess());
    await bo.open(ann.mirror.table);
    await bo.join({ name: 'Bo' });
    await ann.do({ type: 'addBot', bot: 'easy' });
    expect(ann.mirror.info.players.map(({ present }) => present)).toEqual([true, true, true]);
  });

  it('with a process that dies is absent once its lease ends, and another process takes over the bots', async () => {
    const world = await makeWorld();
    const [ann, bo] = await world.game('clou', [['Ann'], ['Bo'], 'easy'], { pace: 4 });
    const doomed = await world.startProcess();
    await world.advance(1000);
    await bo.leave();
    await world.device(bo.tokens, doomed).open(bo.mirror.table);
    await world.advance(1000);
    expect(ann.mirror.info.players[1].present).toBe(true);
    doomed.crash();
    expect(await world.until(() => !ann.mirror.info.players[1].present)).toBeLessThanOrEqual(LEASE_MS + 1000);
    await ann.do({ type: 'handToBot', player: 1 });
    await ann.do({ type: 'finish' });
    await world.until(() => ann.mirror.info.stage === 'over');
  });
});

describe('a table with nobody at it', () => {
  it('sleeps, leaves memory, and wakes with its clock restarted in full', async () => {
    const world = await makeWorld();
    const devices = await world.game('clou', 2, { turnClock: 30 });
    await world.advance(20_000);
    for (const device of devices) await device.leave();
    await world.advance(IDLE_MS + 2000);
    expect(world.tables.size).toBe(0);
    await devices[0].open();
    expect([devices[0].game.seen, devices[0].mirror.countdown?.leftMs]).toEqual([1, 30_000]);
  });

  it('restarts its clock after a crash too, though the dead lease has not run out', async () => {
    const world = await makeWorld();
    const [ann] = await world.game('clou', 2, { turnClock: 30 });
    await world.advance(29_000);
    world.tables.crash();
    await world.advance(2000);
    const back = world.device(ann.tokens, await world.startProcess());
    await back.open(ann.mirror.table);
    expect(back.mirror.countdown?.leftMs).toBe(30_000);
  });

  it('is deleted only after the stated time', async () => {
    const world = await makeWorld();
    const [abandoned] = await world.game('clou', 2);
    const [finished] = await world.game('clou', [['Ann'], 'easy']);
    await finished.do({ type: 'finish' });
    await world.until(() => finished.mirror.info.stage === 'over');
    const ids = [abandoned, finished].map(({ mirror }) => mirror.table);
    const keptAfter = async (days) => {
      const clock = { ...world.clock, now: () => world.now + days * 86_400_000 };
      keepSweeping({ ...world.tables.services, clock }, { unfinished: 10, finished: 20 })();
      await world.settle();
      const kept = await world.sql.revisions(ids);
      return ids.map((id) => kept.has(id));
    };
    expect(await keptAfter(9.9)).toEqual([true, true]);
    expect(await keptAfter(10.1)).toEqual([false, true]);
    expect(await keptAfter(20.1)).toEqual([false, false]);
    await expect(world.sql.edition(finished.mirror.editionId)).rejects.toThrow();
    expect(await abandoned.refusal({ type: 'chat', player: 0, text: 'Hello?' })).toBe('not-found');
  });
});
