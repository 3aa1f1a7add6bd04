import { afterAll, expect, it, onTestFinished } from 'vitest';
import { range } from '../../src/core/lists.js';
import { orThrow } from '../../src/core/refusal.js';
import { Client } from '../support/clients.js';
import { serverForTest } from '../support/hosting.js';
import { startPostgres, startRedis } from './services.js';

const [postgres, redis] = [await startPostgres(), await startRedis()];
afterAll(() => Promise.all([postgres.remove(), redis.remove()]));

const ask = async (client, act, details = {}) =>
  orThrow(await client.insist({ type: 'party', asked: { act, ...details } }));

/** Eight guests, who all arrive at once and by turns through each of two processes. */
async function gather(plan: object) {
  const servers = await Promise.all([1, 2].map(() => serverForTest('--database', postgres.url, '--redis', redis.url)));
  const connect = (index: number) => {
    const client = new Client(servers[index % 2].url, servers[(index + 1) % 2].url);
    onTestFinished(() => client.close());
    return client;
  };
  const [organiser, tv] = [connect(0), connect(1)];
  const party = { rounds: 1, minutes: 20, ...plan };
  const create = { type: 'create', edition: 'clou', players: [], party, settings: { pace: 0 } };
  const { table, tickets } = orThrow(await organiser.insist(create));
  await tv.open(table);
  await organiser.open(table, [tickets[0].token]);
  const guests = range(8).map(connect);
  const arrive = async (guest: Client, index: number) => {
    await guest.open(table);
    await guest.open(table, [orThrow(await guest.insist({ type: 'attend', name: `Guest ${index}` })).token]);
  };
  await Promise.all(guests.map(arrive));
  await ask(organiser, 'deal', { round: 0 });
  await Promise.all([tv, ...guests].map((each) => each.until(() => each.mirror.info.stage === 'playing')));
  return { servers, organiser, tv, guests };
}

it('teams fill evenly through two processes, and a proposal and a line of chat reach the team alone', async () => {
  const { tv, guests } = await gather({ form: 'teams', seats: 2 });
  const [by] = tv.game.waiting;
  const team = guests.filter(({ game }) => game.view.me === by);
  expect(team).toHaveLength(4);
  const move = { by, type: 'roll' };
  for (const guest of team) {
    await ask(guest, 'propose', { seen: guest.game.seen, move });
    await ask(guest, 'say', { text: 'Roll', toTeam: true });
  }
  const captain = team.find(({ mirror }) => mirror.party.me === mirror.party.captains[by]);
  await captain.until(() => captain.mirror.party.proposals.length === 4);
  const { seen } = captain.game;
  orThrow(await captain.insist({ type: 'move', key: 'roll', seen, move }));
  for (const each of [tv, ...guests]) {
    await each.until(() => each.game.seen > seen);
    expect(each.mirror.chat).toHaveLength(team.includes(each) ? 4 : 0);
  }
});

it('a tournament reaches its podium though the process that looks after it is killed', async () => {
  const { servers, organiser, tv, guests } = await gather({ form: 'tournament', seats: 4 });
  // The last process to open the hall is its steward, and the TV's opened it first.
  await servers[0].kill();
  await ask(organiser, 'bell');
  await Promise.all([tv, ...guests].map((each) => each.until(() => each.mirror.info.stage === 'over')));
  const { standings, tables } = tv.mirror.party;
  expect([standings.length, tables.length]).toEqual([8, 2]);
  for (const { mirror } of guests) expect(mirror.party.standings).toEqual(standings);
  expect(servers[1].output()).not.toMatch(/"level":50/);
});
