import { describe, expect, it } from 'vitest';
import { Scripts } from '../../src/host/clients/scripts.js';
import { suggestForm } from '../../src/protocol/party.js';
import { someMove } from '../support/clients.js';
import { ask, gather, refusalOf } from './party-world.js';
import { makeWorld } from './world.js';

const accusing = (by, [suspect, weapon, room]) => ({ by, type: 'accuse', suspect, weapon, room });

async function teams(count = 6) {
  const world = await makeWorld();
  const party = await gather(world, 'clou', { form: 'teams', seats: 2 }, count);
  await party.deal();
  const turn = () => party.tv.game.waiting[0];
  const mates = (seat) => party.guests.filter((guest) => guest.seat === seat);
  return { world, ...party, turn, mates };
}

describe('a party', () => {
  it('suggests teams until they would be too large', () => {
    expect([9, 24, 25, 50].map((guests) => suggestForm(guests, 8))).toEqual([
      'teams',
      'teams',
      'tournament',
      'tournament',
    ]);
    expect(suggestForm(20, 4)).toBe('tournament');
  });

  it('takes fifty guests with different names, once each, and obeys only its organiser', async () => {
    const world = await makeWorld();
    const { table, guests, organiser, tv } = await gather(world, 'clou', { form: 'teams', seats: 6 }, 50);
    const attend = (device, name) => device.refusal({ type: 'attend', name });
    expect(await attend(tv, 'One more')).toBe('conflict');
    await ask(guests[0], 'leave');
    expect([await attend(tv, 'GUEST 1'), await attend(guests[1], 'Twice')]).toEqual(['conflict', 'conflict']);
    expect(await tv.refusal({ type: 'join', name: 'By the back door' })).toBe('conflict');
    expect((await new Scripts(world.tables).join(tv.mirror.info.code, 'A program')).ok).toBe(false);
    expect(await refusalOf(guests[1], 'deal', { round: 0 })).toBe('forbidden');
    expect(await refusalOf(tv, 'say', { text: 'Hello', toTeam: false })).toBe('unauthorised');
    expect(await refusalOf(organiser, 'plan', { plan: { ...tv.mirror.party.plan, seats: 9 } })).toBe('malformed');
    await ask(organiser, 'plan', { plan: { ...tv.mirror.party.plan, form: 'audience', seats: 4 } });
    expect(tv.mirror.party.guests.flatMap(({ seat }) => seat ?? [])).toEqual([0, 1, 2, 3]);
    const summaries = await tv.do({ type: 'summaries', tables: [{ table, tokens: organiser.tokens }] });
    expect(summaries[0].seated).toBe(true);
  });
});

describe('teams', () => {
  it('mark a latecomer, and take none while the organiser keeps the door shut', async () => {
    const { tv, organiser, guests, arrive } = await teams(2);
    expect(await refusalOf(guests[0], 'door', { open: false })).toBe('forbidden');
    await ask(organiser, 'door', { open: false });
    expect(await tv.refusal({ type: 'attend', name: 'Spy' })).toBe('forbidden');
    await ask(organiser, 'door', { open: true });
    await arrive('Late');
    expect(organiser.mirror.party.guests.map(({ late }) => late)).toEqual([false, false, true]);
  });

  it('share a hand, and move only when the captain confirms', async () => {
    const { world, table, tv, captain, turn, mates } = await teams();
    const [leader, mate, third] = mates(turn());
    expect([captain(turn()), mate.game.view.hand]).toEqual([leader, leader.game.view.hand]);
    const move = { by: turn(), type: 'roll' };
    expect(await mate.refusal(mate.moving(move))).toBe('forbidden');
    const overHttp = await new Scripts(world.tables).move(table, mate.tokens[0], {
      ok: true,
      value: mate.moving(move),
    });
    expect(overHttp.refusal.code).toBe('forbidden');
    const { seen } = tv.game;
    expect(await refusalOf(mate, 'propose', { seen, move: { by: turn(), type: 'passage' } })).toBe('illegal');
    expect(await refusalOf(mate, 'propose', { seen, move: { by: 'chance', type: 'dice', dice: [6, 6] } })).toBe(
      'malformed',
    );
    expect(await refusalOf(mates(1 - turn())[0], 'propose', { seen, move })).toBe('forbidden');
    await ask(mate, 'propose', { seen, move });
    expect([third.mirror.party.proposals, tv.game.seen]).toEqual([[{ by: mate.mirror.party.me, move }], seen]);
    await leader.do(leader.moving(leader.mirror.party.proposals[0].move));
    expect([third.mirror.party.proposals, third.game.view.phase]).toEqual([[], 'move']);
  });

  it('have a new captain each round, and another for one who is away', async () => {
    const { tv, captain, turn, mates } = await teams();
    const captains = [];
    while (tv.game.view.round <= 4) {
      captains[tv.game.view.round - 1] = mates(0).indexOf(captain(0));
      const device = captain(turn());
      await device.do(device.moving(someMove(device.game, tv.mirror.edition)));
    }
    expect(captains).toEqual([0, 1, 2, 0]);
    await captain(0).leave();
    expect(captain(0)).toBe(mates(0)[2]);
  });

  it('put a latecomer in the smallest, with its notebook and chat, and let nobody change sides', async () => {
    const { organiser, guests, arrive, mates, captain } = await teams(5);
    const [first, second] = mates(1);
    await first.do({ type: 'notes', player: first.mirror.party.me, notes: 'Not the rope', base: '' });
    await ask(first, 'say', { text: 'Ours', toTeam: true });
    expect([second.mirror.party.notesVersion, guests[0].mirror.party.notesVersion]).toEqual([1, 0]);
    const late = await arrive('Late');
    expect([late.seat, late.game.view.hand, captain(1)]).toEqual([1, first.game.view.hand, first]);
    expect(late.mirror.chat.map(({ text }) => text)).toEqual(['Ours', 'Late has joined team Beta.']);
    expect((await late.open())[0].notes).toBe('Not the rope');
    expect((await guests[0].open())[0].notes).toBe('');
    expect([await refusalOf(late, 'sit', { seat: 0 }), await refusalOf(late, 'leave')]).toEqual([
      'conflict',
      'conflict',
    ]);
    await ask(organiser, 'expel', { guest: late.mirror.party.me });
    expect([late.mirror.own, late.game.view.hand]).toEqual([[], []]);
    expect(await late.refusal({ type: 'attend', name: 'Disguised' })).toBe('forbidden');
  });

  it('are found as they were by another process', async () => {
    const { world, table, turn, mates } = await teams();
    const [, mate] = mates(turn());
    await ask(mate, 'propose', { seen: mate.game.seen, move: { by: turn(), type: 'roll' } });
    await ask(mate, 'say', { text: 'Ours', toTeam: true });
    world.tables.crash();
    const back = world.device(mate.tokens, await world.startProcess());
    await back.open(table);
    expect([back.mirror.party, back.mirror.chat, back.game]).toEqual([mate.mirror.party, mate.mirror.chat, mate.game]);
  });
});

describe('an audience', () => {
  it('has one guess each, of which the earlier scores more, and its best get the next seats', async () => {
    const world = await makeWorld();
    const { organiser, tv, guests, deal } = await gather(world, 'clou', { form: 'audience', seats: 2 }, 6);
    const [, , idle, near, late, early] = guests;
    await deal();
    const { solution } = (await world.live(tv)).position.secrets();
    const otherRoom = tv.mirror.edition.rooms.find(({ name }) => name !== solution[2]).name;
    expect(await refusalOf(guests[0], 'guess', { answer: solution })).toBe('forbidden');
    expect(await refusalOf(early, 'guess', { answer: [...solution].reverse() })).toBe('malformed');
    await ask(early, 'guess', { answer: solution });
    await ask(near, 'guess', { answer: [solution[0], solution[1], otherRoom] });
    expect(await refusalOf(near, 'guess', { answer: solution })).toBe('conflict');
    await ask(idle, 'cheer', { cheer: 'shock' });
    expect(tv.mirror.party.cheers).toEqual([{ index: 0, by: idle.mirror.party.me, cheer: 'shock' }]);
    await world.playUntil(guests.slice(0, 2), (position) => position.seen > 20);
    await ask(late, 'guess', { answer: solution });
    const { position } = await world.playUntil(
      guests.slice(0, 2),
      (now) => now.seen > 40 && now.view('public').phase === 'start',
    );
    expect(tv.mirror.party.standings).toEqual([]);
    const winner = guests[position.waiting()[0]];
    await winner.do(winner.moving(accusing(winner.seat, solution)));

    const worth = ({ mirror }) => 100 - Math.round((90 * mirror.party.guess.seen) / tv.game.seen);
    expect(tv.mirror.party.standings.map(({ guest, rank, points }) => [guest, rank, points])).toEqual([
      [early.mirror.party.me, 1, worth(early)],
      [late.mirror.party.me, 2, worth(late)],
      [near.mirror.party.me, 3, 2],
    ]);
    expect(await refusalOf(idle, 'guess', { answer: solution })).toBe('conflict');
    const { code } = tv.mirror.info;
    await ask(organiser, 'again');
    await tv.open((await tv.do({ type: 'find', code })).table);
    expect(tv.mirror.party.guests.filter(({ seat }) => seat !== null).map(({ name }) => name)).toEqual([
      'Guest 5',
      'Guest 4',
    ]);
  });

  it('guesses at the winner of Cthluedo', async () => {
    const world = await makeWorld();
    const { guests, deal } = await gather(world, 'cthluedo', { form: 'audience', seats: 3 }, 4);
    await deal();
    expect(await refusalOf(guests[3], 'guess', { answer: [3] })).toBe('malformed');
    await ask(guests[3], 'guess', { answer: [2] });
    expect(guests[3].mirror.party.guess.answer).toEqual([2]);
  });
});

describe('a tournament', () => {
  it('reseats by standing, fills gaps with bots, rings the bell, and lets people come and go', async () => {
    const world = await makeWorld();
    const plan = { form: 'tournament', seats: 4, rounds: 2, minutes: 1 };
    const { organiser, tv, guests, arrive, deal } = await gather(world, 'clou', plan, 10);
    const seated = () => tv.mirror.party.tables.map(({ places }) => places.flatMap(({ guest }) => guest ?? []));
    await deal();
    await deal();
    expect([tv.mirror.party.round, seated().map(({ length }) => length)]).toEqual([1, [4, 3, 3]]);
    expect(await refusalOf(organiser, 'deal', { round: 1 })).toBe('conflict');

    const { table, places, turn } = tv.mirror.party.tables[0];
    const champion = places[turn].guest;
    const phone = world.device(guests.find(({ mirror }) => mirror.party.me === champion).tokens);
    await phone.open(table);
    expect([await phone.refusal({ type: 'claimHost' }), await phone.refusal({ type: 'finish' })]).toEqual([
      'conflict',
      'conflict',
    ]);
    await phone.do(phone.moving(accusing(turn, (await world.live(phone)).position.secrets().solution)));
    await world.advance(58_000);
    expect(tv.mirror.party.tables.map(({ result }) => result)).toEqual([{ winner: turn }, null, null]);
    expect(tv.mirror.party.standings[0]).toEqual({ guest: champion, rank: 1, points: 5, rounds: [5], wins: 1 });
    expect(await world.until(() => tv.mirror.party.leftMs === null)).toBeLessThan(6000);

    const leaver = guests.find(({ mirror }) => mirror.party.me === seated()[1][0]);
    await ask(leaver, 'rest', { on: true });
    const late = await arrive('Late');
    const ranks = new Map(tv.mirror.party.standings.map(({ guest, rank }) => [guest, rank]));
    await deal(1);
    const order = seated().flatMap((ids) => ids.map((id) => ranks.get(id) ?? 99).sort((a, b) => a - b));
    expect(order).toEqual([...order].sort((a, b) => a - b));
    expect(seated().flat()).not.toContain(leaver.mirror.party.me);
    expect(seated()[2]).toContain(late.mirror.party.me);

    await ask(organiser, 'bell');
    await world.until(() => tv.mirror.info.stage === 'over', 6000);
    expect([tv.mirror.party.standings.length, world.errors]).toEqual([11, []]);
  });

  it.each(['server', 'database'])("stops the round's clock while the %s is down", async (lost) => {
    const world = await makeWorld();
    const plan = { form: 'tournament', seats: 3, rounds: 1, minutes: 1 };
    const { table, deal } = await gather(world, 'clou', plan, 3);
    await deal();
    await world.advance(20_000);
    if (lost === 'server') world.tables.crash();
    else world.outage = 'before';
    await world.advance(300_000);
    world.outage = null;
    const tv = world.device([], lost === 'server' ? await world.startProcess() : world.tables);
    await tv.open(table);
    const left = await world.until(() => tv.mirror.info.stage === 'over');
    expect(left).toBeGreaterThanOrEqual(40_000);
    expect(left).toBeLessThan(50_000);
  });

  it('is taken over by another process when its own dies', async () => {
    const world = await makeWorld();
    const plan = { form: 'tournament', seats: 3, rounds: 1, minutes: 1 };
    const { table, deal } = await gather(world, 'clou', plan, 5);
    const other = await world.startProcess();
    const tv = world.device([], other);
    await tv.open(table);
    const steward = await world.startProcess();
    await world.device([], steward).open(table);
    await deal();
    await world.advance(30_000);
    steward.crash();
    world.tables.crash();
    expect(await world.until(() => tv.mirror.info.stage === 'over')).toBeLessThan(50_000);
    expect(tv.mirror.party.standings.map(({ rounds }) => rounds.length)).toEqual([1, 1, 1, 1, 1]);
  });
});
