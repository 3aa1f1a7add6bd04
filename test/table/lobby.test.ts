import { describe, expect, it } from 'vitest';
import { boardOf, squareName } from '../../src/board/board.js';
import { BUILT_IN } from '../../src/edition/built-in.js';
import { HOST_GRACE_MS } from '../../src/host/seats/host-role.js';
import { NAMES_ALONE } from '../support/editions.js';
import { NAMES } from '../support/names.js';
import { makeWorld } from './world.js';

const { clou } = BUILT_IN;
const names = (device) => device.mirror.info.players.map(({ name }) => name);
const SMALL = { ...NAMES_ALONE, weapons: ['Stapler', 'Coffee', '__proto__'] };

describe('a lobby', () => {
  it('is found by its code, however that is typed, and its first guest is the host', async () => {
    const world = await makeWorld();
    const [ann, bo] = await world.lobby('clou', [['Ann'], ['Bo']]);
    const { code, host } = bo.mirror.info;
    const typed = ` ${code.slice(0, 3).toLowerCase()}-${code.slice(3)}`;
    expect(await world.device().do({ type: 'find', code: typed })).toEqual({ table: ann.mirror.table });
    expect(await world.device().refusal({ type: 'find', code: 'ZZZZZZ' })).toBe('not-found');
    expect(host).toBe(ann.player);
    expect(bo.mirror.info.players.map(({ present }) => present)).toEqual([true, true]);
  });

  it('keeps names and pieces apart, but lets a person have a piece that a bot holds', async () => {
    const world = await makeWorld();
    const [ann, bo] = await world.lobby('clou', [['Ann'], ['Bo'], 'easy']);
    const [first, second, third] = ann.mirror.info.players.map(({ piece }) => piece);
    expect(await bo.refusal({ type: 'edit', player: bo.player, name: 'ANN' })).toBe('conflict');
    expect(await bo.refusal({ type: 'edit', player: bo.player, piece: first })).toBe('conflict');
    expect(await bo.refusal({ type: 'edit', player: bo.player, piece: 'Nobody' })).toBe('malformed');
    await bo.do({ type: 'edit', player: bo.player, piece: third });
    expect(ann.mirror.info.players.map(({ name, piece }) => [name, piece])).toEqual([
      ['Ann', first],
      ['Bo', third],
      ['Axel', second],
    ]);
  });

  it("gives bots and nameless people names that are no card's and no other player's", async () => {
    const world = await makeWorld();
    const suspects = ['Axel', 'Robin Hood', 'Wen', 'Priya'];
    const edition = { file: { ...NAMES_ALONE, suspects, weapons: ['Bolt cutter', 'Rope', 'Vase'] } };
    const players = [{}, { bot: 'easy' }, { bot: 'hard' }, { name: 'chip' }];
    const { table, tickets } = await world.device().do({ type: 'create', edition, players });
    const ann = world.device([tickets[0].token]);
    await ann.open(table);
    expect(names(ann)).toEqual(['Wren', 'Dot', 'Echo', 'chip']);
    await ann.do({ type: 'edition', edition: { file: { ...NAMES_ALONE, suspects: ['Dot', 'Chip', 'Wen', 'Priya'] } } });
    expect(names(ann)).toEqual(['Wren', 'Axel', 'Echo', 'chip']);
    await ann.do({ type: 'remove', player: 3 });
    expect(ann.notices).toEqual(['The host has removed chip (player 4).']);
  });

  it("refuses the host's commands to guests and onlookers", async () => {
    const world = await makeWorld();
    const [ann, bo, tv] = await world.lobby('clou', [['Ann'], ['Bo'], []]);
    for (const request of [
      { type: 'addBot', bot: 'easy' },
      { type: 'remove', player: ann.player },
      { type: 'edit', player: ann.player, name: 'Fool' },
      { type: 'order', players: [1, 0] },
      { type: 'edition', edition: 'cthluedo' },
      { type: 'settings', settings: { help: 'odds' } },
      { type: 'makeHost', player: bo.player },
      { type: 'reinvite', player: ann.player },
      { type: 'chat', player: ann.player, text: 'I did it' },
      { type: 'notes', player: ann.player, notes: '' },
      { type: 'start' },
    ]) {
      expect([request.type, await bo.refusal(request)]).toEqual([request.type, 'forbidden']);
      expect(await tv.refusal(request)).toMatch(/unauthorised|forbidden/);
    }
  });

  it('lets the host order the seats and remove a guest, whose token then opens nothing', async () => {
    const world = await makeWorld();
    const [ann, bo, cy] = await world.lobby('clou', [['Ann'], ['Bo'], ['Cy']]);
    expect(await ann.refusal({ type: 'order', players: [2, 2, 0] })).toBe('conflict');
    await ann.do({ type: 'order', players: [2, 0, 1] });
    expect([names(bo), bo.seat]).toEqual([['Cy', 'Ann', 'Bo'], 2]);
    await ann.do({ type: 'settings', settings: { first: cy.player } });
    await ann.do({ type: 'remove', player: cy.player });
    expect([cy.mirror.own, await cy.open(), ann.mirror.info.settings.first]).toEqual([[], [null], null]);
    await ann.do({ type: 'remove', player: ann.player });
    expect(bo.mirror.info.host).toBe(bo.player);
  });

  it('holds no more than the edition seats, starts with no fewer, and closes at the deal', async () => {
    const world = await makeWorld();
    const [full, late] = await world.lobby('clou', [NAMES, []]);
    expect(await late.refusal({ type: 'join', name: 'Ivy' })).toBe('conflict');
    expect(await full.refusal({ type: 'edition', edition: { file: SMALL } })).toBe('conflict');
    const [ann, tv] = await world.lobby('cthluedo', [['Ann'], 'easy', []]);
    expect(await ann.refusal({ type: 'start' })).toBe('conflict');
    await ann.do({ type: 'addBot', bot: 'hard' });
    await ann.do({ type: 'start' });
    expect(await tv.refusal({ type: 'join', name: 'Ivy' })).toBe('conflict');
    expect(await ann.refusal({ type: 'settings', settings: { rules: {} } })).toBe('conflict');
    expect([tv.game.view.me, tv.game.view.hand, tv.game.options]).toEqual([null, null, []]);
  });

  it('changes edition, and lends its edition to another table', async () => {
    const world = await makeWorld();
    const [ann, bo] = await world.lobby('cthluedo', [['Ann'], ['Bo']], { rules: { restless: true } });
    expect(await ann.refusal({ type: 'settings', settings: { rules: { accuseAfterDisproof: true } } })).toBe(
      'malformed',
    );
    expect(await ann.refusal({ type: 'edition', edition: { file: { ...SMALL, rooms: [] } } })).toBe('malformed');
    await ann.do({ type: 'edition', edition: { file: SMALL } });
    expect(bo.mirror.info.players.map(({ piece }) => piece)).toEqual(['Priya', 'Old Tom']);
    expect(bo.mirror.info.settings.rules).toEqual({});
    await ann.do({ type: 'start' });
    const [other] = await world.game({ table: ann.mirror.table }, 2);
    expect(other.mirror.edition).toEqual(bo.mirror.edition);
    const afterRestart = world.device(bo.tokens, await world.startProcess());
    await afterRestart.open(bo.mirror.table);
    expect(afterRestart.game).toEqual(bo.game);
  });

  it('deals with the chosen doors, weapon rooms and first player (C1)', async () => {
    const world = await makeWorld();
    const [ann, bo] = await world.lobby('clou', [['Ann'], ['Bo'], 'easy']);
    const board = boardOf(clou);
    const door = squareName(board, board.doors[3][0]);
    const weapons = clou.weapons.map((_, index) => (index < 2 ? clou.rooms[5].name : null));
    await bo.do({ type: 'edit', player: bo.player, start: door });
    expect(await ann.refusal({ type: 'edit', player: ann.player, start: door })).toBe('illegal');
    expect(await ann.refusal({ type: 'edit', player: ann.player, start: 'A1' })).toBe('illegal');
    expect(await ann.refusal({ type: 'settings', settings: { weapons: weapons.slice(1) } })).toBe('malformed');
    await ann.do({ type: 'settings', settings: { weapons, first: bo.player } });
    await ann.do({ type: 'start' });
    const { view } = ann.game;
    expect(view.first).toBe(1);
    expect(view.pieces.find(({ name }) => name === view.seats[1].piece).place).toEqual({ square: door });
    expect(view.weapons.slice(0, 2).map(({ room }) => room)).toEqual(weapons.slice(0, 2));
  });

  it.each([
    [
      [
        [6, 16],
        [1, 2],
        [12, 31],
      ],
      1,
    ],
    [
      [
        [6, 16],
        [7, 1],
        [12, 31],
      ],
      2,
    ],
    [
      [
        [6, 15],
        [6, 14],
        [2, 29],
      ],
      0,
    ],
  ])('on 15 June, of birthdays %j gives the first turn to seat %i, and keeps none (C3)', async (days, first) => {
    const world = await makeWorld();
    const [ann] = await world.lobby('clou', [['Ann']]);
    const [annsDay, ...others] = days.map(([month, day]) => ({ month, day }));
    await ann.do({ type: 'edit', player: ann.player, birthday: annsDay });
    for (const [index, birthday] of others.entries()) {
      const guest = world.device([], await world.startProcess());
      await guest.open(ann.mirror.table);
      await guest.join({ name: NAMES[index + 1], birthday });
    }
    const table = await world.live(ann);
    const stored = await world.sql.read(table.id, { revision: 0, moves: 0, chatLines: 0 });
    await ann.do({ type: 'start' });
    expect(ann.game.view.first).toBe(first);
    expect(JSON.stringify([stored, ann.updates])).not.toContain('month');
    expect(table.birthdays.size).toBe(0);
  });

  it('refuses a day that no year has', async () => {
    const [tv] = await (await makeWorld()).lobby('clou', [[]]);
    expect(await tv.refusal({ type: 'join', birthday: { month: 2, day: 30 } })).toBe('malformed');
  });
});

describe('the host', () => {
  it('keeps the table through a reload, and loses it by staying away', async () => {
    const world = await makeWorld();
    const [ann, bo, cy] = await world.game('clou', 3);
    await ann.leave();
    await world.advance(HOST_GRACE_MS / 2);
    await ann.open();
    await world.advance(2 * HOST_GRACE_MS);
    expect(cy.mirror.info.host).toBe(ann.player);
    await Promise.all([ann.leave(), bo.leave()]);
    await world.advance(HOST_GRACE_MS + 1000);
    expect([cy.mirror.info.host, cy.notices]).toEqual([cy.player, ['Cy is now the host.']]);
    await cy.do({ type: 'makeHost', player: ann.player });
    expect(cy.mirror.info.host).toBe(ann.player);
  });
});

describe('a rematch', () => {
  it('passes the deal left, and carries over the players, their tokens, the code and the onlookers', async () => {
    const world = await makeWorld();
    const [ann, bo, tv] = await world.game('clou', [['Ann'], ['Bo'], 'easy', []], { first: null, pace: 0 });
    const { code, players } = tv.mirror.info;
    const { first } = tv.game.view;
    expect(await ann.refusal({ type: 'rematch' })).toBe('conflict');
    for (const device of [ann, bo]) await device.do({ type: 'finish' });
    await world.until(() => tv.mirror.info.stage === 'over');
    const [made, again] = await Promise.all([ann.do({ type: 'rematch' }), ann.do({ type: 'rematch' })]);
    expect([again, tv.mirror.info.next]).toEqual([made, made.table]);
    for (const device of [ann, bo, tv]) await device.open(device.mirror.info.next);
    expect(tv.mirror.info).toMatchObject({ stage: 'playing', code, players, host: ann.player });
    expect([bo.seat, bo.game.view.first]).toEqual([1, (first + 1) % 3]);
    expect(await tv.do({ type: 'find', code })).toEqual(made);
  });

  it('can gather in the lobby first, and leaves a bot in the seat of someone who has gone', async () => {
    const world = await makeWorld();
    const [ann, bo] = await world.game('clou', 2);
    await bo.leave();
    await ann.do({ type: 'handToBot', player: bo.player });
    await ann.do({ type: 'finish' });
    await world.until(() => ann.mirror.info.stage === 'over');
    await ann.open((await ann.do({ type: 'rematch', lobby: true })).table);
    expect([ann.mirror.info.stage, ann.mirror.views.size]).toEqual(['lobby', 0]);
    expect(ann.mirror.info.players.map(({ standIn }) => standIn)).toEqual([false, true]);
  });
});

describe('chat', () => {
  it('is plain text on one line, and a latecomer gets the latest hundred', async () => {
    const world = await makeWorld();
    const [ann] = await world.lobby('clou', [['Ann']]);
    expect(await ann.refusal({ type: 'chat', player: ann.player, text: ' \n ' })).toBe('malformed');
    for (let line = 0; line < 105; line++) await ann.do({ type: 'chat', player: 0, text: `<b>${line}\0\n\ud800` });
    const late = world.device([], await world.startProcess());
    await late.open(ann.mirror.table);
    expect(late.mirror.chat).toEqual(ann.mirror.chat.slice(5));
    expect(late.mirror.chat[0]).toMatchObject({ index: 5, from: { name: 'Ann' }, text: '<b>5 \ud800' });
  });
});

describe('my unfinished games', () => {
  it('say whose turn it is, and leave out tables that are gone', async () => {
    const world = await makeWorld();
    const [ann, bo] = await world.game('clou', 2);
    const mover = ann.game.waiting[0] === 0 ? ann : bo;
    const { table } = ann.mirror;
    const tables = [mover.tokens, ['revoked']].map((tokens) => ({ table, tokens }));
    const summaries = await world.device().do({ type: 'summaries', tables: [...tables, { table: 'x', tokens: [] }] });
    expect(summaries).toMatchObject([
      { table, game: 'clou', stage: 'playing', players: ['Ann', 'Bo'], round: 1, seated: true, yourTurn: true },
      { seated: false, yourTurn: false },
    ]);
  });
});
