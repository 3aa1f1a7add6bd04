import { copyFileSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import { describe, expect, it, onTestFinished } from 'vitest';
import { foulplay, scratchFolder } from '../support/cli.js';
import { call } from '../support/clients.js';
import { eventually, firstRoll, health, launch, serverForTest, TWO_SEATS } from '../support/hosting.js';
import { playManyTables } from '../support/many-tables.js';

/** Gives the function that lets go. */
function holdLock(data: string) {
  const rival = new Database(join(data, 'foulplay.db'));
  onTestFinished(() => void rival.close());
  rival.exec('pragma busy_timeout = 30000; begin immediate');
  return () => rival.exec('rollback');
}

describe("while another process holds SQLite's lock", () => {
  it('a new table and queued moves are refused, /healthz says so, and all recover unaided', async () => {
    const server = await serverForTest();
    const { roll } = await firstRoll(server.url);
    const release = holdLock(server.data);
    const replies = await Promise.all([call(`${server.url}/api/tables`, { body: TWO_SEATS }), roll(), roll(), roll()]);
    expect(replies.map(({ status }) => status)).toEqual([503, 503, 503, 503]);
    await eventually(() => health(server.url)).toBe(503);
    release();
    expect((await roll()).body.seen).toBe(3);
    await eventually(() => health(server.url)).toBe(200);
  });

  it('a server starts, fails its sweep, and recovers', async () => {
    const server = await serverForTest();
    const { roll } = await firstRoll(server.url);
    await server.kill('SIGTERM');
    const release = holdLock(server.data);
    await server.restart();
    await eventually(server.output).toContain('old tables could not be deleted');
    expect(await health(server.url)).toBe(503);
    release();
    expect((await roll()).body.seen).toBe(3);
    holdLock(server.data);
    expect(await server.kill('SIGTERM')).toBe(0);
  });

  it('a server that must write before it can start says why, and exits', async () => {
    const server = await serverForTest();
    await server.kill('SIGTERM');
    const database = new Database(join(server.data, 'foulplay.db'));
    database.exec('delete from secrets');
    database.close();
    holdLock(server.data);
    expect(await launch(['serve', '--port', '0', '--data', server.data]).ended).toEqual({
      code: 1,
      output: expect.stringMatching(/database cannot be used: .*locked/),
    });
  });
});

it('first starts at once on one folder all succeed', async () => {
  const data = scratchFolder();
  const urls = await Promise.all([1, 2, 3].map(() => launch(['serve', '--port', '0', '--data', data]).ready()));
  for (const url of urls) expect((await (await firstRoll(url)).roll()).status).toBe(200);
});

describe('backup', () => {
  it('copies a busy database, from which the games go on', async () => {
    const [server, restored, folder] = [await serverForTest(), scratchFolder(), scratchFolder()];
    const { table, roll } = await firstRoll(server.url);
    const rolled = await roll();
    const play = await playManyTables([server.url], 2, 3);
    const out = join(folder, "Ann's games.db");
    for (const _ of ['a new file', 'one that is there']) {
      const [backup] = await Promise.all([
        launch(['backup', '--out', out], { FOULPLAY_DATA: server.data }).ended,
        play.progress(3),
      ]);
      expect(backup.code).toBe(0);
    }
    await play.finish(server.url);
    expect([readdirSync(folder).length, process.platform === 'win32' ? 0 : statSync(out).mode & 0o77]).toEqual([1, 0]);
    copyFileSync(out, join(restored, 'foulplay.db'));
    const url = await launch(['serve', '--port', '0', '--data', restored]).ready();
    expect((await call(table.replace(server.url, url))).body.seen).toBe(rolled.body.seen);

    for (const [data, to, cause] of [
      [server.data, join(server.data, 'foulplay.db'), 'is the database itself'],
      [server.data, join(server.data, 'foulplay.db-wal'), 'is the database itself'],
      [server.data, join(folder, 'nowhere/games.db'), 'no such file or folder'],
      [server.data, folder, 'is not a file'],
      [folder, out, 'No games are saved in'],
    ]) {
      expect(await foulplay('backup', '--data', data, '--out', to)).toMatchObject({
        code: 1,
        stderr: expect.stringContaining(cause),
      });
    }
    expect(readdirSync(folder)).toHaveLength(1);
  });
});
