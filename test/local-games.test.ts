import { IDBFactory, IDBObjectStore } from 'fake-indexeddb';
import { afterEach, beforeEach, expect, it, onTestFinished, vi } from 'vitest';
import { LocalHost } from '../src/adapters/local/local-host.js';
import { orThrow } from '../src/core/refusal.js';
import { BUILT_IN } from '../src/edition/built-in.js';
import { applyUpdate } from '../src/protocol/mirror.js';
import { positionsOf } from '../src/record/record.js';
import { PAGE } from './support/local-host.js';

const freshBrowser = () => void vi.stubGlobal('indexedDB', new IDBFactory());
beforeEach(freshBrowser);
afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

function openTab() {
  const troubles = [];
  const host = new LocalHost({ ...PAGE, warn: (trouble) => troubles.push(trouble) });
  onTestFinished(() => host.stop());
  let mirror = null;
  const connection = host.connect((update) => {
    mirror = applyUpdate(mirror, update);
  });
  const ask = async (request) => orThrow(await connection.request(request));
  const game = () => mirror.views.get(mirror.views.get('public')?.waiting[0] ?? mirror.own[0].seat);
  const open = async (table) => {
    await ask({ type: 'open', table, tokens: await host.library.tokens(table) });
    return table;
  };
  return {
    library: host.library,
    troubles,
    ask,
    open,
    game,
    stage: () => mirror.info.stage,
    async deal(players = [{ name: 'Ann' }, { name: 'Bo' }, { name: 'Cy' }]) {
      return open((await ask({ type: 'create', edition: 'clou', players, settings: { pace: 0 }, start: true })).table);
    },
    /** `which` is an index into the rolls and steps on offer. */
    move(which = 0) {
      const { seen, options } = game();
      const move = options.filter(({ type }) => ['roll', 'move', 'end'].includes(type)).at(which);
      return connection.request({ type: 'move', key: `page-${seen}`, seen, move });
    },
  };
}

const throughFile = (saved) => JSON.parse(JSON.stringify(saved));

it('has each move and note on disk by the time it is shown', async () => {
  const first = openTab();
  const table = await first.deal();
  await first.ask({ type: 'notes', player: 0, notes: 'Bo blinked' });
  orThrow(await first.move());
  const second = openTab();
  const seats = await second.ask({ type: 'open', table, tokens: await second.library.tokens(table) });
  expect(second.game()).toEqual(first.game());
  expect(seats[0].notes).toBe('Bo blinked');
  expect(first.troubles).toEqual([]);
});

it('takes one of two moves made at once in two tabs, and shows it in both', async () => {
  const [first, second] = [openTab(), openTab()];
  const table = await first.deal();
  orThrow(await first.move());
  await second.open(table);
  const answers = await Promise.all([first.move(0), second.move(-1)]);
  expect(answers.map(({ ok }) => ok).sort()).toEqual([false, true]);
  await expect.poll(second.game, { timeout: 900 }).toEqual(first.game());
});

it('plays on in memory when the disk fills up, and can still export the game', async () => {
  const tab = openTab();
  await tab.deal();
  await tab.ask({ type: 'notes', player: 0, notes: 'kept' });
  const { seen } = tab.game();
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  orThrow(await tab.move());
  orThrow(await tab.move());
  expect(tab.troubles).toEqual(['full']);
  const [saved] = (await tab.library.export()).tables;
  expect([saved.moves.length, saved.notes]).toEqual([tab.game().seen, [[0, 'kept']]]);
  expect(saved.moves.length).toBeGreaterThan(seen);
});

it('plays in memory where storage is forbidden', async () => {
  vi.spyOn(indexedDB, 'open').mockImplementation(() => {
    throw new DOMException('No', 'SecurityError');
  });
  const tab = openTab();
  const table = await tab.deal();
  orThrow(await tab.move());
  expect(tab.troubles).toEqual(['forbidden']);
  expect(await tab.library.summaries([])).toMatchObject([{ table, yourTurn: true }]);
  await tab.library.delete(table);
  expect(await tab.library.summaries([])).toEqual([]);
});

it('keeps a record secret until the end, and then plays on from any part of it', async () => {
  const tab = openTab();
  const table = await tab.deal([{ name: 'Ann' }, { bot: 'easy' }, { bot: 'easy' }]);
  expect(await tab.library.record(table)).toMatchObject({ refusal: { code: 'forbidden' } });
  await tab.ask({ type: 'finish' });
  await expect.poll(tab.stage, { timeout: 60_000 }).toBe('over');
  const record = orThrow(await tab.library.record(table));
  const { positions, fault } = positionsOf(record);
  expect(fault).toBeNull();

  const mine = positions.findLast((position) => position.waiting().includes(0));
  const again = orThrow(await tab.library.begin({ ...record, moves: record.moves.slice(0, mine.seen) }, {}));
  await tab.open(again);
  expect(tab.game().view).toEqual(mine.view(0));
  const practice = (await tab.library.summaries([])).filter((game) => game.practice);
  expect(practice.map((game) => game.table)).toEqual([again]);

  const wrong = await tab.library.begin({ ...record, moves: [record.moves[0], { by: 0, type: 'end' }] }, {});
  expect(wrong.refusal.message).toMatch(/move 2/i);
});

it('dates a finished game by its end, whoever looks at it later, and still hears of its rematch', async () => {
  const tab = openTab();
  const table = await tab.deal([{ name: 'Ann' }, { bot: 'easy' }, { bot: 'easy' }]);
  await tab.ask({ type: 'finish' });
  await expect.poll(tab.stage, { timeout: 60_000 }).toBe('over');
  const [ended] = await tab.library.summaries([]);

  await expect.poll(Date.now).toBeGreaterThan(ended.updatedAt);
  const later = openTab();
  await later.open(table);
  const { table: next } = await later.ask({ type: 'rematch' });
  const summaries = await later.library.summaries([ended]);
  expect(summaries.find((game) => game.table === table)).toEqual({ ...ended, next });
  expect(summaries.find((game) => game.table === next).updatedAt).toBeGreaterThan(ended.updatedAt);
});

it('imports what is news, never goes back, and keeps both of two games that have parted', async () => {
  const laptop = openTab();
  const table = await laptop.deal();
  const dealt = throughFile(await laptop.library.export());
  orThrow(await laptop.move());
  const thrown = throughFile(await laptop.library.export());
  orThrow(await laptop.move(0));
  const walked = throughFile(await laptop.library.export());

  freshBrowser();
  const phone = openTab();
  const news = async (saved) => orThrow(await phone.library.import(saved));
  expect([await news(dealt), await news(thrown), await news(thrown), await news(dealt)]).toEqual([1, 1, 0, 0]);
  await phone.open(table);
  orThrow(await phone.move(-1));
  expect([await news(walked), await news(walked)]).toEqual([1, 0]);
  expect(await phone.library.summaries([])).toHaveLength(2);
});

it.each([
  ['an illegal move', (saved) => saved.tables[0].moves.push({ move: { by: 9, type: 'end' }, key: null }), /Game 1/],
  ['no state', (saved) => saved.tables.push({ table: 'l000000000000000' }), /Game 2/],
  ['a hosted id', (saved) => Object.assign(saved.tables[0], { table: 'a000000000000000' }), /Game 1/],
  ['another edition', (saved) => saved.editions[0].splice(1, 1, BUILT_IN.cthluedo), /edition/],
  ['no edition', (saved) => saved.editions.pop(), /Game 1/],
])('imports nothing from a file with %s', async (_, damage, reason) => {
  const laptop = openTab();
  await laptop.deal();
  const saved = throughFile(await laptop.library.export());
  damage(saved);
  freshBrowser();
  const { library } = openTab();
  expect((await library.import(saved)).refusal.message).toMatch(reason);
  expect(await library.summaries([])).toEqual([]);
});
