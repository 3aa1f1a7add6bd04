import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { range } from '../../src/core/lists.js';
import { BUILT_IN } from '../../src/edition/built-in.js';
import { CHAT_KEPT, StorageFailure, type Store } from '../../src/host/store.js';

const NOTHING = { revision: 0, moves: 0, chatLines: 0 };
const AWKWARD = 'nul \0, half a pair \ud800, \'"; drop table tables; --';
const NOW = 2_000_000_000_000;

const roll = (by, key = null) => ({ move: { by, type: 'roll' }, key });
const line = (index, text = `line ${index}`) => ({ index, at: NOW, from: null, text });

function first({ at = NOW, ...state } = {}) {
  const fresh = { stage: 'lobby', code: randomUUID(), editionId: randomUUID(), moves: 0, chatLines: 0, ...state };
  const parts = { moves: [], chat: [], edition: BUILT_IN.clou, successor: null };
  return { table: randomUUID(), revision: 1, at, state: fresh, ...parts };
}

function next(last, { moves = [], chat = [], state = {}, ...others } = {}) {
  const counts = { moves: last.state.moves + moves.length, chatLines: last.state.chatLines + chat.length };
  const latest = { revision: last.revision + 1, state: { ...last.state, ...counts, ...state } };
  return { ...last, ...latest, moves, chat, edition: null, successor: null, ...others };
}

/** What the host counts on in any store. `open` gives an empty one, which all of these tests share. */
export function storeContract(name: string, open: () => Promise<Store>) {
  describe(`the store in ${name}`, () => {
    let store: Store;
    beforeAll(async () => {
      store = await open();
    });
    afterAll(() => store.close());

    async function stored(commit) {
      expect(await store.commit(commit)).toBe(true);
      return commit;
    }

    it('gives back a table, its code and its edition, and knows of no others', async () => {
      const { table, state } = await stored(first());
      expect(await store.read(table, NOTHING)).toEqual({ table, revision: 1, at: NOW, state, moves: [], chat: [] });
      expect(await store.edition(state.editionId)).toEqual(BUILT_IN.clou);
      expect(await store.findCode(state.code)).toBe(table);
      expect(await store.revisions([table, 'other'])).toEqual(new Map([[table, 1]]));
      expect(await store.revisions([])).toEqual(new Map());
      expect([await store.read('other', NOTHING), await store.findCode('other')]).toEqual(['missing', null]);
      await expect(store.edition('other')).rejects.toBeInstanceOf(StorageFailure);
    });

    it('gives a reader only what is new to it, with any text unharmed', async () => {
      const second = await stored(next(await stored(first()), { moves: [roll(0), roll(1)], chat: [line(0)] }));
      const said = { code: 'announcement.left', values: { name: AWKWARD } };
      const news = { moves: [roll(2, AWKWARD)], chat: [{ ...line(1, AWKWARD), said }] };
      const { table, state } = await stored(next(second, { ...news, at: NOW + 1 }));
      const latest = { table, revision: 3, at: NOW + 1, state, ...news };
      expect(await store.read(table, { revision: 2, moves: 2, chatLines: 1 })).toEqual(latest);
      expect(await store.read(table, NOTHING)).toMatchObject({ moves: [roll(0), roll(1), ...news.moves] });
      expect(await store.read(table, { revision: 3, moves: 3, chatLines: 2 })).toBe('unchanged');
    });

    it('takes one of several commits of a revision, and writes nothing of the others', async () => {
      const made = await stored(first());
      const rivals = range(5).map((by) => next(made, { moves: [roll(by)], chat: [line(0, `${by}`)] }));
      const taken = await Promise.all(rivals.map((rival) => store.commit(rival)));
      expect(taken.filter(Boolean)).toHaveLength(1);
      const { moves, chat } = rivals[taken.indexOf(true)];
      expect(await store.read(made.table, NOTHING)).toMatchObject({ revision: 2, moves, chat });
    });

    it('refuses a gap in revisions, a table that it lacks, and an id or a code that is taken', async () => {
      const made = await stored(first());
      const sameCode = first({ code: made.state.code });
      for (const commit of [next(next(made)), next(first()), { ...first(), table: made.table }, sameCode]) {
        expect(await store.commit(commit)).toBe(false);
      }
      expect(await store.revisions([made.table, sameCode.table])).toEqual(new Map([[made.table, 1]]));
      await stored(first({ code: null }));
      await stored(first({ code: null }));
    });

    it('makes a rematch with its commit or not at all, and hands it the code', async () => {
      const made = await stored(first());
      const successor = first({ code: made.state.code });
      const ending = (last, rematch) => next(last, { state: { code: null }, successor: rematch });
      expect(await store.commit(ending(next(made), successor))).toBe(false);
      expect(await store.read(successor.table, NOTHING)).toBe('missing');
      const clashing = { ...successor, table: (await stored(first())).table };
      await expect(store.commit(ending(made, clashing))).rejects.toBeInstanceOf(StorageFailure);
      expect(await store.findCode(made.state.code)).toBe(made.table);
      await stored(ending(made, successor));
      expect(await store.findCode(made.state.code)).toBe(successor.table);
    });

    it('keeps only the latest chat lines', async () => {
      const chat = range(CHAT_KEPT + 5).map((index) => line(index));
      const { table } = await stored(next(await stored(first()), { chat }));
      expect(await store.read(table, NOTHING)).toMatchObject({ chat: chat.slice(5) });
    });

    it("keeps each player's notes, and never writes over some that the writer has not seen", async () => {
      const { table } = await stored(first());
      expect(await store.saveNotes(table, 0, AWKWARD, '')).toBeNull();
      expect(await store.saveNotes(table, 0, AWKWARD, '')).toBeNull();
      expect(await store.saveNotes(table, 0, 'from another phone', '')).toBe(AWKWARD);
      expect(await store.saveNotes(table, 1, 'first', '')).toBeNull();
      expect(await store.saveNotes(table, 1, 'whatever was there', null)).toBeNull();
      expect(Object.fromEntries(await store.notes(table))).toEqual({ 0: AWKWARD, 1: 'whatever was there' });
      expect(await store.revisions([table])).toEqual(new Map([[table, 1]]));
      expect(await store.saveNotes('other', 0, 'lost', null)).toBeNull();
      expect(await store.notes('other')).toEqual(new Map());
    });

    it('tells which processes hold leases', async () => {
      await store.renewLease('a', NOW);
      expect(Object.fromEntries(await store.renewLease('b', NOW + 1))).toEqual({ a: NOW, b: NOW + 1 });
      await store.endLease('a');
      expect(Object.fromEntries(await store.renewLease('b', NOW + 2))).toEqual({ b: NOW + 2 });
    });

    it('sweeps old tables away with their notes, and the editions that nobody plays any more', async () => {
      const kept = [await stored(first({ at: 200, stage: 'over' })), await stored(first({ at: 100 }))];
      const finished = await stored(first({ at: 199, stage: 'over' }));
      const sharing = await stored(first({ at: 99, editionId: kept[0].state.editionId }));
      await store.saveNotes(finished.table, 0, 'old', null);
      expect(await store.sweep({ finished: 200, unfinished: 100 })).toBe(2);
      const left = await store.revisions([...kept, finished, sharing].map(({ table }) => table));
      expect(new Set(left.keys())).toEqual(new Set(kept.map(({ table }) => table)));
      expect([await store.notes(finished.table), await store.findCode(finished.state.code)]).toEqual([new Map(), null]);
      await expect(store.edition(finished.state.editionId)).rejects.toBeInstanceOf(StorageFailure);
      expect(await store.edition(sharing.state.editionId)).toEqual(BUILT_IN.clou);
    });
  });
}
