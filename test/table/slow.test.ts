import { describe, expect, it } from 'vitest';
import { DAY_MS, HOUR_MS, slowWorld } from './slow-world.js';
import { questionOf } from './world.js';

const A_DAY = { slow: true, turnClock: 86_400 };
const leaveAll = (devices) => Promise.all(devices.map((device) => device.leave()));
const onTurn = (devices) => devices.find(({ game, seat }) => game.waiting.includes(seat));
const said = ({ chat }, words) => chat.filter(({ text }) => text.includes(words)).length;

describe('a slow table', () => {
  it('gives My games the deadline of whoever it waits for', async () => {
    const world = await slowWorld();
    const devices = await world.game('clou', 3, A_DAY);
    for (const device of devices) {
      const tables = [{ table: device.mirror.table, tokens: device.tokens }];
      const [{ dueAt }] = await device.do({ type: 'summaries', tables });
      expect(dueAt).toBe(device === onTurn(devices) ? world.now + DAY_MS : undefined);
    }
  });

  it('leaves memory while it waits, and its clock fires once among three new processes', async () => {
    const world = await slowWorld();
    const devices = await world.game('clou', 3, A_DAY);
    await leaveAll(devices);
    await world.advance(10_000);
    expect(world.tables.size).toBe(0);

    await world.restartAfter(DAY_MS - 20_000, 3);
    await world.advance(8000);
    expect((await world.stored(devices[0])).state.moves).toBe(1);
    await world.advance(20_000);
    const stored = await world.stored(devices[0]);
    expect(said(stored, 'ran out of time')).toBe(1);
    expect(stored.moves.filter(({ move }) => move.type === 'roll')).toHaveLength(1);
    expect(world.errors).toEqual([]);
  });

  it('gives no more time for a visit, and shows the visit to nobody', async () => {
    const world = await slowWorld();
    const [ann, bo] = await world.game('clou', 3, A_DAY);
    await world.restartAfter(HOUR_MS);
    await world.visit(ann);
    expect(ann.mirror.countdown.leftMs).toBe(DAY_MS - HOUR_MS);
    await world.advance(2000);
    const heard = ann.updates.length;
    await world.visit(bo);
    await world.advance(2000);
    expect(ann.updates).toHaveLength(heard);
  });

  it('takes over a wake-up from a process that died after claiming it', async () => {
    const world = await slowWorld();
    const devices = await world.game('clou', 3, A_DAY);
    await leaveAll(devices);
    expect(await world.sql.claimAlarms(world.now + DAY_MS, world.now + DAY_MS + 10_000, 9)).toHaveLength(1);
    await world.restartAfter(DAY_MS);
    await world.advance(12_000);
    expect(said(await world.stored(devices[0]), 'ran out of time')).toBe(1);
  });

  it('lets bots finish for people who never come back, and then needs no alarm', async () => {
    const world = await slowWorld();
    const devices = await world.game('clou', [['Ann'], ['Bo'], 'easy'], { ...A_DAY, pace: 0 });
    await leaveAll(devices);
    for (let day = 0; day < 30 && (await world.stored(devices[0])).state.stage !== 'over'; day++) {
      await world.restartAfter(DAY_MS);
      await world.advance(2000);
    }
    const stored = await world.stored(devices[0]);
    expect(stored.state.stage).toBe('over');
    expect(said(stored, 'did not answer')).toBe(2);
    expect(await world.sql.claimAlarms(world.now + 99 * DAY_MS, 0, 9)).toEqual([]);
  });

  it('is not swept away while its clock runs', async () => {
    const world = await slowWorld();
    await world.game('clou', 3, A_DAY);
    await world.game('clou', 3);
    expect(await world.sql.sweep({ finished: world.now + 1, unfinished: world.now + 1 })).toBe(1);
  });

  it('keeps an absent host and their seat, and counts a claim or a warning in days', async () => {
    const world = await slowWorld();
    const devices = await world.game('clou', 3, { slow: true, turnClock: null, first: null });
    const [ann] = devices;
    const late = onTurn(devices);
    const eager = devices.find((device) => device !== late && device !== ann);
    await ann.leave();
    await world.advance(60_000);
    expect(eager.mirror.info.host).toBe(ann.player);
    expect(await eager.refusal({ type: 'handToBot', player: ann.player })).toBe('conflict');
    expect(await eager.refusal({ type: 'hurry' })).toBe('conflict');

    await world.restartAfter(DAY_MS);
    await world.visit(eager);
    await eager.do({ type: 'hurry' });
    await eager.do({ type: 'claimHost' });
    await leaveAll(devices);
    await world.restartAfter(DAY_MS - 5000);
    await world.advance(2000);
    expect((await world.stored(ann)).state).toMatchObject({ host: ann.player, moves: 1 });
    await world.advance(5000);
    const { state } = await world.stored(ann);
    expect([state.host, state.players[late.seat].control]).toEqual([eager.player, 'bot']);
  });

  it('is what a live game becomes when its host adjourns it, and the other way round', async () => {
    const world = await slowWorld();
    const [ann, bo] = await world.game('clou', 3, { turnClock: 30 });
    expect(await ann.refusal({ type: 'settings', settings: { turnClock: 3601 } })).toBe('malformed');
    expect(await bo.refusal({ type: 'settings', settings: { slow: true } })).toBe('forbidden');
    await ann.do({ type: 'settings', settings: { slow: true } });
    expect(await ann.refusal({ type: 'settings', settings: { turnClock: 14 * 86_400 + 1 } })).toBe('malformed');
    expect(bo.notices.at(-1)).toContain('now a slow game');
    expect(bo.mirror.countdown.leftMs).toBe(DAY_MS);
    await ann.do({ type: 'settings', settings: { slow: false } });
    await world.advance(2000);
    expect(bo.mirror.info.players.every(({ present }) => present)).toBe(true);
    expect(await world.sql.claimAlarms(world.now + 99 * DAY_MS, 0, 9)).toEqual([]);
  });
});

const QUESTIONS = {
  clou: {
    isOpen: (position) => position.view('public').phase === 'show',
    order: ({ player, game }) => ({ type: 'prefer', player, cards: [...game.view.hand].reverse() }),
    answer: ({ game }) =>
      [...game.view.hand].reverse().flatMap((card) => game.options.filter((show) => show.card === card))[0],
  },
  cthluedo: {
    isOpen: (position) => ['negate', 'react'].includes(questionOf(position)),
    order: ({ player }) => ({ type: 'alwaysPass', player, on: true }),
    answer: ({ seat }) => ({ by: seat, type: 'pass' }),
  },
};

describe.each(['clou', 'cthluedo'])('an answer in %s', (game) => {
  const { isOpen, order, answer } = QUESTIONS[game];

  async function asked() {
    const world = await slowWorld(3);
    const devices = await world.game(game, 4);
    const table = await world.playUntil(devices, isOpen);
    await devices[0].do({ type: 'settings', settings: { slow: true, turnClock: 80 } });
    await world.advance(1500);
    const answerer = onTurn(devices);
    const others = devices.filter((device) => device !== answerer);
    const { moves } = table.state;
    /** All that the others are sent or can ask for, and when the answer comes. */
    const heard = async () => {
      const tables = [{ table: table.id, tokens: others[0].tokens }];
      const summary = await others[0].do({ type: 'summaries', tables });
      await world.until(() => table.state.moves > moves);
      return { at: world.now, summary, updates: others.map(({ updates }) => updates) };
    };
    return { world, table, answerer, heard };
  }

  it('is the same to everyone else, to the millisecond, by order or by hand', async () => {
    const ordered = await asked();
    await ordered.answerer.do(order(ordered.answerer));
    await ordered.answerer.leave();
    const byOrder = await ordered.heard();

    const { world, answerer, heard } = await asked();
    await world.advance(byOrder.at - world.now - 700);
    await answerer.do(answerer.moving(answer(answerer)));
    expect(answerer.game.options).toEqual([]);
    expect(answerer.mirror.own[0].answered).toBe(true);
    expect(await heard()).toEqual(byOrder);
  });

  it('by order may come on any beat', async () => {
    const { table, answerer } = await asked();
    const delays = new Set();
    for (let draw = 0; draw < 40; draw++) {
      await answerer.do(order(answerer));
      delays.add(table.state.sealed[0].due - table.state.wait.since);
      await answerer.do({ ...order(answerer), cards: [], on: false });
    }
    expect([...delays]).toEqual(expect.arrayContaining([5000, 10_000, 20_000, 40_000, 80_000]));
  });

  it('by hand survives a restart while sealed, and keeps its key', async () => {
    const { world, answerer } = await asked();
    const sent = answerer.moving(answer(answerer));
    expect(await answerer.refusal(answerer.moving({ ...sent.move, type: 'show', card: 'Nothing' }))).toBe('illegal');
    await answerer.do(sent);
    await answerer.do(sent);
    await world.restartAfter(10_000);
    await world.advance(2000);
    await world.visit(answerer);
    await answerer.do(sent);
    const { moves } = await world.stored(answerer);
    expect(moves.filter(({ key }) => key === sent.key).at(-1).move).toEqual(sent.move);
    expect(moves.slice(sent.seen).filter(({ key }) => key === sent.key)).toHaveLength(1);
  });
});

it('an order that was given earlier answers with nobody there, and names only cards in the hand', async () => {
  const world = await slowWorld(3);
  const devices = await world.game('clou', 4, A_DAY);
  const [ann] = devices;
  expect(await ann.refusal({ type: 'prefer', player: ann.player, cards: devices[1].game.view.hand })).toBe('illegal');
  for (const device of devices) await device.do(QUESTIONS.clou.order(device));
  await world.playUntil(devices, QUESTIONS.clou.isOpen);
  const expected = QUESTIONS.clou.answer(onTurn(devices));
  await leaveAll(devices);
  await world.restartAfter(20 * HOUR_MS);
  await world.advance(2000);
  expect((await world.stored(ann)).moves.at(-1).move).toEqual(expected);
});
