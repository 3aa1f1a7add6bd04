import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import { describe, expect, it, onTestFinished } from 'vitest';
import { foulplay, scratchFolder } from '../support/cli.js';
import { Client, call } from '../support/clients.js';
import { firstRoll, serverForTest } from '../support/hosting.js';
import { playManyTables } from '../support/many-tables.js';

describe('after kill -9 and a restart', () => {
  it('players carry on by themselves, no move is lost or doubled, and a key is still known', async () => {
    const server = await serverForTest();
    const { roll } = await firstRoll(server.url);
    const rolled = await roll();
    const play = await playManyTables([server.url], 4, 3);
    await play.progress(12);
    await server.restart();
    await play.progress(12);
    await play.finish(server.url);
    expect(await roll()).toMatchObject({ status: 200, body: rolled.body });
  });
});

describe('a server', () => {
  it('says so while its database is locked, and on SIGTERM answers its readers and exits', async () => {
    const server = await serverForTest('--public-url', 'https://games.example.com/');
    const client = new Client(server.url);
    onTestFinished(() => client.close());
    expect(await client.hello).toMatchObject({ reach: 'public', origins: ['https://games.example.com'] });
    const { table, roll } = await firstRoll(server.url);
    const rival = new Database(join(server.data, 'foulplay.db'));
    rival.exec('pragma busy_timeout = 30000; begin exclusive');
    expect(await roll()).toMatchObject({ status: 503, body: { error: { code: 'unavailable' } } });
    rival.exec('rollback');
    rival.close();
    expect((await call(table)).body.seen).toBe(1);
    expect((await roll()).body.seen).toBe(3);

    const busy = await foulplay('serve', '--port', String(server.port), '--data', scratchFolder());
    expect(busy).toEqual({
      code: 1,
      stdout: '',
      stderr: `Port ${server.port} is already in use. Choose another with --port.\n`,
    });

    const waiting = call(`${table}?after=3`);
    await call(table);
    await call(table);
    expect(await server.kill('SIGTERM')).toBe(0);
    expect((await waiting).body.seen).toBe(3);
    expect(client.socket.active).toBe(true);
  });

  it('gives one sentence if it cannot use its folder or its database', async () => {
    const [blocked, garbled, newer] = [scratchFolder(), scratchFolder(), scratchFolder()];
    writeFileSync(join(blocked, 'file'), '');
    writeFileSync(join(garbled, 'foulplay.db'), 'Not a database, though long enough to have a header.'.repeat(9));
    const database = new Database(join(newer, 'foulplay.db'));
    database.exec(`create table kysely_migration (name text primary key, timestamp text);
      insert into kysely_migration values ('999-later', '2099-01-01')`);
    database.close();
    for (const [data, cause] of [
      [join(blocked, 'file/data'), 'part of its path is not a folder'],
      [garbled, 'file is not a database'],
      [newer, 'it was written by a newer version of Foul Play'],
    ]) {
      const stderr = `Games cannot be saved in ${data}: ${cause}. Choose a folder with --data.\n`;
      expect(await foulplay('serve', '--port', '0', '--data', data)).toEqual({ code: 1, stdout: '', stderr });
    }
  });

  it('refuses wrong flags without repeating a password', async () => {
    const { code, stderr } = await foulplay('serve', '--database', 'mysql://ann:secret@127.0.0.1/games');
    expect([code, stderr.includes('postgres://'), stderr.includes('secret')]).toEqual([2, true, false]);
  });
});
