import { onTestFinished } from 'vitest';
import { keepWaking } from '../../src/host/slow/alarms.js';
import { makeWorld } from './world.js';

export const HOUR_MS = 3_600_000;
export const DAY_MS = 24 * HOUR_MS;

/** A world whose processes wake slow tables, and do any other chore that a server has. */
export async function slowWorld(seed = 1, overrides = {}, chore = (_tables, _store) => async () => {}) {
  const world = await makeWorld(seed, overrides);
  let stops: (() => Promise<void>)[] = [];
  const serve = (tables) => {
    stops.push(keepWaking(tables, tables.services.store), chore(tables, tables.services.store), () => tables.stop());
    return tables;
  };
  const stop = async () => {
    for (const each of stops) await each();
    stops = [];
  };
  serve(world.tables);
  onTestFinished(stop);
  const anotherProcess = async () => serve(await world.startProcess());
  return Object.assign(world, {
    anotherProcess,
    /** Every process stops, and one starts after this long. */
    async restartAfter(milliseconds: number, processes = 1) {
      await stop();
      await world.advance(1000);
      world.now += milliseconds - 1000;
      [world.tables] = await Promise.all(Array.from({ length: processes }, anotherProcess));
    },
    async visit(device) {
      await device.leave();
      device.tables = world.tables;
      device.connect();
      await device.open();
    },
    stored: (device) => world.sql.read(device.mirror.table, { revision: 0, moves: 0, chatLines: 0 }) as never,
  });
}
