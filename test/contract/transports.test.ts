import { expose, wrap } from 'comlink';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { LocalHost } from '../../src/adapters/local/local-host.js';
import { accept, orThrow, reasonOf } from '../../src/core/refusal.js';
import { t } from '../../src/i18n/format.js';
import { applyUpdate } from '../../src/protocol/mirror.js';
import { inPageTransport } from '../../src/web/transport/in-page.js';
import { withWords } from '../../src/web/transport/known-words.js';
import { socketTransport } from '../../src/web/transport/socket.js';
import { askOnce, OFFLINE, type Transport } from '../../src/web/transport/transport.js';
import { PAGE } from '../support/local-host.js';
import { startServer } from '../support/server.js';

async function overSocket() {
  const server = await startServer();
  return { transport: () => socketTransport(server.url, () => {}), stop: server.stop };
}

/** The host is behind a real port, as in its worker, so all that crosses is cloned. */
async function inPage(script?) {
  const { port1, port2 } = new MessageChannel();
  expose(new LocalHost(PAGE, script), port1);
  const host = wrap<LocalHost>(port2);
  return {
    host,
    transport: () => inPageTransport(async () => accept(host)),
    stop: () => host.stop().then(() => port1.close()),
  };
}

const poll = (read) => expect.poll(read, { timeout: 20_000, interval: 10 });

async function device(transport: Transport, table: string, tokens: string[]) {
  const self = {
    transport,
    mirror: null,
    game: () => self.mirror.views.get(self.mirror.own[0]?.seat ?? 'public'),
    do: async (request) => orThrow(await transport.send(request)),
    async open() {
      transport.connect();
      await transport.status.until(({ online }) => online);
      return self.do({ type: 'open', table, tokens });
    },
    deafen: transport.onUpdate((update) => {
      self.mirror = applyUpdate(self.mirror, update);
    }),
  };
  onTestFinished(() => transport.disconnect());
  await self.open();
  return self;
}

async function dealt(form, players: object[] = [{ name: 'Ann' }, { name: 'Bo' }], first = 0) {
  const create = { type: 'create', edition: 'clou', players, settings: { pace: 0, first }, start: true };
  const { table, tickets } = orThrow(await askOnce(form.transport(), create));
  return Promise.all(tickets.map(({ token }) => device(form.transport(), table, [token])));
}

const rolling = (by, seen = 1) => ({ type: 'move', key: 'roll', seen, move: { by, type: 'roll' } });

describe.each([
  ['over a socket', overSocket],
  ['in the page', inPage],
])('a transport %s', (_, start) => {
  let form: Awaited<ReturnType<typeof start>>;
  beforeAll(async () => {
    form = await start();
  });
  afterAll(() => form.stop());

  it('tells of a move before it answers, and shows each seat only its own cards', async () => {
    const [ann, bo] = await dealt(form);
    await ann.do(rolling(0));
    expect(ann.game().seen).toBe(3);
    await poll(() => bo.game().seen).toBe(3);
    expect([[...ann.mirror.views.keys()], [...bo.mirror.views.keys()]]).toEqual([[0], [1]]);
    const [hers, his] = [ann, bo].map((each) => each.game().view.hand);
    expect(hers.filter((card) => his.includes(card))).toEqual([]);
    expect(ann.game().events.filter(({ type }) => type === 'hand')).toHaveLength(1);
  });

  it('judges requests in the order sent, and a repeated move once', async () => {
    const [ann] = await dealt(form);
    const lines = ['one', 'two', 'three'];
    const chat = lines.map((text) => ({ type: 'chat', player: 0, text }));
    await Promise.all([rolling(0), ...chat, rolling(0)].map(ann.do));
    expect([ann.game().seen, ann.mirror.chat.map(({ text }) => text)]).toEqual([3, lines]);
  });

  it('gives refusals and announcements as messages, and carries on after them', async () => {
    const [ann, bo] = await dealt(form);
    const { refusal } = await bo.transport.send(rolling(0));
    expect(refusal).toMatchObject({ code: 'forbidden', reason: { code: 'playRefusal.anotherSeat' } });
    expect(t(reasonOf(refusal))).toBe('That move belongs to another seat.');
    expect(await bo.transport.send({ type: 'chat' })).toMatchObject({ refusal: { code: 'malformed' } });
    await ann.do({ type: 'makeHost', player: 1 });
    const said = { code: 'announcement.newHost', values: { name: 'Bo' } };
    expect(ann.mirror.chat).toMatchObject([{ from: null, text: 'Bo is now the host.', said }]);
  });

  it('sends nothing while disconnected, and finds the seat and its notes again afterwards', async () => {
    const [ann, bo] = await dealt(form);
    await ann.do({ type: 'notes', player: 0, notes: 'Bo bluffs' });
    ann.transport.disconnect();
    expect([ann.transport.status.get().online, await ann.transport.send(rolling(0))]).toEqual([false, OFFLINE]);
    await poll(() => bo.mirror.info.players[0].present).toBe(false);
    expect(await ann.open()).toEqual([{ player: 0, notes: 'Bo bluffs' }]);
    expect(ann.game().seen).toBe(1);
  });

  it('stops telling a listener that has left', async () => {
    const [ann] = await dealt(form);
    ann.deafen();
    await ann.do(rolling(0));
    expect(ann.game().seen).toBe(1);
  });

  it('lets bots play a game to its end', async () => {
    const [ann] = await dealt(form, [{ name: 'Ann' }, { bot: 'medium' }]);
    await ann.do({ type: 'finish' });
    await poll(() => ann.mirror.info.stage).toBe('over');
    expect(ann.game().result.winner).toBeTypeOf('number');
  });
});

it("follows a script's dice and rivals, as far as it is allowed", async () => {
  const dice = { by: 'chance', type: 'dice', dice: [2, 3] };
  const form = await inPage([null, { by: 1, type: 'roll' }, dice]);
  onTestFinished(form.stop);
  const [ann] = await dealt(form, [{ name: 'Ann' }, { bot: 'easy' }], 1);
  await ann.do({ type: 'beat', revision: ann.mirror.revision });
  expect(ann.game().seen).toBe(1);
  await form.host.allow(3);
  await poll(() => ann.game().seen).toBeGreaterThan(2);
  expect(ann.game().events.find(({ seen }) => seen === 3)).toMatchObject({ type: 'threw', dice: [2, 3] });
});

it("falls back on a refusal's English if the page has no words for it", async () => {
  const reason = { code: 'verbatim', values: { value: { code: 'from.aNewerServer' } } };
  const { refusal } = await withWords({ ok: false, refusal: { code: 'conflict', message: 'Not now.', reason } });
  expect(t(reasonOf(refusal))).toBe('Not now.');
});
