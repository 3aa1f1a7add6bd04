import fc from 'fast-check';
import { expect, it } from 'vitest';
import { BUILT_IN } from '../../src/edition/built-in.js';
import { ERROR_STATUS } from '../../src/protocol/errors.js';
import { fuzzRuns } from '../support/fuzz.js';
import { makeWorld } from './world.js';

/** Mostly likely values, so that requests get past the schemas and into the table. */
const some = (...likely) =>
  fc.oneof(
    { weight: 12, arbitrary: fc.constantFrom(...likely) },
    { weight: 1, arbitrary: fc.jsonValue({ maxDepth: 2 }) },
  );
const sparse = (fields) => fc.record(fields, { requiredKeys: [] });

const player = some(0, 1, 2, 3, 9);
const flag = some(true, false);
const person = {
  name: some('Ann', 'Zed', '__proto__', '\0'),
  piece: some(...BUILT_IN.clou.suspects.slice(0, 4).map(({ name }) => name)),
  start: some(null, 'A1', 'F6'),
  birthday: some(null, { month: 2, day: 29 }),
};
const settings = sparse({
  rules: some({}, { dawn: 1 }, { accuseAfterDisproof: true }),
  first: player,
  weapons: some([], Array(6).fill(null)),
  pace: some(0, 1),
  turnClock: some(5, null),
  questionTimeout: some(5, null),
});
const edition = some('clou', 'cthluedo', { table: 'none' }, { file: { format: 1 } });
const keyed = { key: some('a', 'b'), seen: some(0, 1, 2, 3) };

const request = fc.oneof(
  ...Object.entries({
    create: { edition, players: fc.array(sparse(person), { maxLength: 9 }), settings, start: flag },
    find: { code: some('\0', 'ZZZZZZ') },
    open: { table: some('none', '\0'), tokens: some([]) },
    beat: { revision: some(0, 999) },
    join: person,
    addBot: { bot: some('easy') },
    edit: { player, ...person },
    remove: { player },
    order: { players: some([2, 0, 1], [1, 0], [3, 2, 1, 0]) },
    edition: { edition },
    settings: { settings },
    start: {},
    rematch: { lobby: flag },
    move: { ...keyed, move: fc.record({ by: player, type: some('roll', 'pass', 'end') }) },
    nobody: keyed,
    alwaysPass: { player, on: flag },
    hold: { held: flag },
    handToBot: { player },
    takeBack: { player },
    finish: {},
    hurry: {},
    claimHost: {},
    mute: { player, on: flag },
    reinvite: { player },
    makeHost: { player },
    chat: { player, text: some('Hello') },
    notes: { player, notes: some('\ud800') },
  }).map(([type, fields]) => fc.record({ type: fc.constant(type), ...fields })),
  fc.jsonValue(),
);

it('answers any run of requests plainly, and leaves a table that another process reads the same', async () => {
  const world = await makeWorld();
  const elsewhere = await world.startProcess();
  const steps = fc.array(fc.tuple(fc.constantFrom(0, 0, 1, 2), request), { minLength: 10, maxLength: 30 });
  await fc.assert(
    fc.asyncProperty(fc.boolean(), steps, async (begun, requests) => {
      const devices = await world[begun ? 'game' : 'lobby']('clou', [['Ann'], ['Bo', 'Cy'], []]);
      for (const [sender, sent] of requests) {
        const code = await devices[sender].refusal(sent);
        expect([null, ...Object.keys(ERROR_STATUS)]).toContain(code);
        await world.advance(200);
      }
      expect(world.errors).toEqual([]);
      const here = await world.live(devices[0]);
      const { value: there } = await elsewhere.current(here.id);
      expect([there.state, there.history.moves, there.chat]).toEqual([here.state, here.history.moves, here.chat]);
      for (const device of devices) await device.leave();
    }),
    fuzzRuns(25),
  );
});
