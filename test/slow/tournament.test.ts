import { randomUUID } from 'node:crypto';
import { expect, it, onTestFinished } from 'vitest';
import { range } from '../../src/core/lists.js';
import { orThrow } from '../../src/core/refusal.js';
import { Client, someMove } from '../support/clients.js';
import { startLimitedServer } from '../support/server.js';

const GUESTS = 50;

it('runs a tournament of fifty from one address to its podium, though the server is killed in the middle', async () => {
  const server = await startLimitedServer();
  const clients: Client[] = [];
  onTestFinished(async () => {
    for (const client of clients) client.close();
    await server.stop();
  });
  const connect = () => clients[clients.push(new Client(server.url)) - 1];
  // Any refusal, by a rate limit or otherwise, fails the test.
  const ask = async (client, act, details = {}) =>
    orThrow(await client.insist({ type: 'party', asked: { act, ...details } }));

  const [organiser, tv] = [connect(), connect()];
  const party = { form: 'tournament', seats: 5, rounds: 3, minutes: 20 };
  const create = {
    type: 'create',
    edition: 'clou',
    players: [],
    party,
    settings: { pace: 0, rules: { noBoard: true } },
  };
  const { table: hall, tickets } = orThrow(await organiser.insist(create));
  await Promise.all([organiser.open(hall, [tickets[0].token]), tv.open(hall)]);
  const guests = await Promise.all(
    range(GUESTS).map(async (number) => {
      const [phone, seat] = [connect(), connect()];
      expect((await phone.insist({ type: 'find', code: 'TYPO' })).refusal.code).toBe('not-found');
      await phone.open(orThrow(await phone.insist({ type: 'find', code: tv.mirror.info.code })).table);
      const { player, token } = orThrow(await phone.insist({ type: 'attend', name: `Guest ${number}` }));
      await phone.open(hall, [token]);
      await ask(phone, 'say', { text: 'Hello', toTeam: false });
      await ask(phone, 'cheer', { cheer: 'applause' });
      return { id: player, token, phone, seat };
    }),
  );

  /** Plays a guest's seat through the game's round `last`, or to its end. Whoever accuses at random is soon out. */
  async function play({ seat }, last: number, accuse: boolean) {
    const asked = () => seat.game.waiting.includes(seat.game.view.me);
    const done = () => seat.game.result || seat.game.view.round > last;
    for (await seat.until(() => done() || asked()); !done(); await seat.until(() => done() || asked())) {
      const move = someMove(seat.game, seat.mirror.edition, accuse);
      const room = move.type === 'suggest' && { room: seat.mirror.edition.rooms[0].name };
      orThrow(await seat.insist({ type: 'move', key: randomUUID(), seen: seat.game.seen, move: { ...move, ...room } }));
    }
  }

  const earned = new Map(guests.map(({ id }) => [id, 0]));
  for (const round of range(party.rounds)) {
    await ask(organiser, 'deal', { round });
    await Promise.all(
      guests.map(async ({ id, token, phone, seat }) => {
        await phone.until(() => phone.mirror.party.round > round);
        const { table } = phone.mirror.party.tables.find(({ places }) => places.some(({ guest }) => guest === id));
        await seat.open(table, [token]);
      }),
    );
    await Promise.all(guests.map((guest) => play(guest, 1, false)));
    if (round === 1) {
      const before = { standings: tv.mirror.party.standings, seen: guests.map(({ seat }) => seat.game.seen) };
      const back = clients.map(
        ({ socket }) => new Promise((resolve) => socket.once('hello', () => socket.once('update', resolve))),
      );
      await server.restart();
      await Promise.all(back);
      expect({ standings: tv.mirror.party.standings, seen: guests.map(({ seat }) => seat.game.seen) }).toEqual(before);
      await Promise.all(guests.map((guest) => play(guest, 2, false)));
    }
    // In the last round the guests end their games themselves. In the others the bell does.
    if (round === 2) await Promise.all(guests.map((guest) => play(guest, 99, true)));
    else await ask(organiser, 'bell');
    await tv.until(() => tv.mirror.party.round > round && tv.mirror.party.leftMs === null);
    for (const { id, seat } of guests) {
      await seat.until(() => seat.game.result);
      const { result, view } = seat.game;
      const win = round === 2 ? 5 : 3;
      earned.set(id, earned.get(id) + (result.winner === view.me ? win : view.seats[view.me].out ? 0 : 1));
    }
  }

  const { standings, tables } = tv.mirror.party;
  expect([tv.mirror.info.stage, tables.length]).toEqual(['over', 10]);
  expect(new Map(standings.map(({ guest, points }) => [guest, points]))).toEqual(earned);
  expect(standings[0]).toMatchObject({ rank: 1, points: Math.max(...earned.values()) });
  expect(server.output()).not.toMatch(/"level":50/);
}, 180_000);
