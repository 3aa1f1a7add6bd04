import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, openSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, it, onTestFinished } from 'vitest';
import { orThrow } from '../../src/core/refusal.js';
import { bin, foulplay, root, scratchFolder } from '../support/cli.js';
import { Client, call } from '../support/clients.js';
import { eventually, firstRoll, launch, serverForTest, TWO_SEATS } from '../support/hosting.js';

function clientFor(url: string) {
  const client = new Client(url);
  onTestFinished(() => client.close());
  return client;
}

const serve = (flags: string[], env = {}) =>
  launch(['serve', ...flags], { PORT: '0', FOULPLAY_DATA: scratchFolder(), ...env });

describe('flags', () => {
  it('come from the environment, where a typed one wins and false means no', async () => {
    const env = { FOULPLAY_PUBLIC_URL: 'https://a.example', FOULPLAY_TUNNEL: 'false', FOULPLAY_PASSWORD: 'Zoë' };
    const url = await serve(['--public-url', 'https://b.example'], env).ready();
    expect([url.endsWith(':3000'), (await clientFor(url).hello).origins]).toEqual([false, ['https://b.example']]);
    const make = async (password?: string) =>
      (await call(`${url}/api/tables`, { body: TWO_SEATS, headers: password && { 'X-Foulplay-Password': password } }))
        .status;
    const inUtf8 = Buffer.from('Zoë').toString('latin1');
    expect([await make(), await make('zoë'), await make('Zoë'), await make(inUtf8)]).toEqual([401, 401, 201, 201]);
  });

  it('name the variable that is wrong', async () => {
    for (const [name, value] of [
      ['FOULPLAY_LAN', 'perhaps'],
      ['PORT', '70000'],
      ['FOULPLAY_LOG_LEVEL', 'loud'],
    ]) {
      expect(await serve([], { [name]: value }).ended).toEqual({
        code: 2,
        output: expect.stringContaining(`${name} is invalid`),
      });
    }
  });

  it('survive npm start without its --, as PowerShell runs it', async () => {
    const folder = scratchFolder();
    writeFileSync(join(folder, 'show.cjs'), 'console.log(JSON.stringify([process.argv.slice(2), process.env]))');
    writeFileSync(join(folder, 'package.json'), '{"scripts": {"start": "node show.cjs"}}');
    const throughNpm = (flags) => {
      const { stdout } = spawnSync(`npm --silent start ${flags}`, { cwd: folder, shell: true, encoding: 'utf8' });
      return serve(...JSON.parse(stdout));
    };
    const server = throughNpm('--public-url https://a.example --password=rosebud --no-rate-limit');
    await server.ready();
    expect(server.output()).toMatch(/https:\/\/a\.example.*needs the password/s);
    const lan = throughNpm('--lan');
    await lan.ready();
    expect(lan.output()).not.toContain('Only this machine');
    expect(await throughNpm('--port 0 --max-moves 99').ended).toEqual({
      code: 2,
      output: expect.stringContaining('=VALUE'),
    });
  });
});

it('answers a client that offers HTTP/2', async () => {
  const { url } = await serverForTest();
  const headers = {
    connection: 'Upgrade, HTTP2-Settings',
    upgrade: 'h2c',
    'http2-settings': 'AAMAAABkAAQCAAAAAAIAAAAA',
  };
  const ask = (path, method, body?) =>
    new Promise((resolve, reject) => {
      const asking = request(url + path, { method, headers }, async (reply) =>
        resolve([reply.statusCode, JSON.parse(await text(reply))]),
      );
      asking.on('error', reject).flushHeaders();
      // Java sends the body after the headers, in a packet of its own.
      setTimeout(() => asking.end(body), 20);
    });
  expect(await ask('/healthz', 'GET')).toEqual([200, { status: 'ready' }]);
  for (const _ of ['first', 'on the same connection'])
    expect(await ask('/api/tables', 'POST', JSON.stringify(TWO_SEATS))).toEqual([
      201,
      expect.objectContaining({ id: expect.any(String) }),
    ]);
});

it('counts tables, connections, moves and refusals for Prometheus, on a port of its own', async () => {
  const server = await serverForTest('--metrics-port', '0');
  await eventually(server.output).toContain('/metrics');
  const address = /Metrics are at (\S+)/.exec(server.output())[1];
  await (await firstRoll(server.url)).roll();
  const { id, tokens } = (await call(`${server.url}/api/tables`, { body: TWO_SEATS })).body;
  const [by] = (await call(`${server.url}/api/tables/${id}`)).body.waiting;
  const client = clientFor(server.url);
  await client.open(id, [tokens[by]]);
  orThrow(await client.ask({ type: 'move', key: 'roll', seen: 1, move: { by, type: 'roll' } }));
  await client.ask({ type: 'find', code: 'BBBBBB' });
  await call(`${server.url}/api/tables/none`);
  const reply = await fetch(address);
  expect(reply.headers.get('content-type')).toContain('text/plain; version=0.0.4');
  expect((await reply.text()).split('\n')).toEqual(
    expect.arrayContaining([
      'foulplay_tables 2',
      'foulplay_connections 1',
      'foulplay_move_duration_seconds_count{transport="http"} 1',
      'foulplay_move_duration_seconds_count{transport="socket"} 1',
      'foulplay_refusals_total{code="not-found"} 2',
      'foulplay_storage_errors_total 0',
    ]),
  );
  expect(await (await fetch(`${server.url}/metrics`)).text()).not.toContain('foulplay_tables');
  const taken = await serve(['--metrics-port', new URL(address).port]).ended;
  expect(taken).toEqual({ code: 1, output: expect.stringContaining('Choose another with --metrics-port') });
});

describe.skipIf(process.platform === 'win32')('--tunnel', () => {
  function standIn(script: string) {
    const folder = scratchFolder();
    writeFileSync(join(folder, 'cloudflared'), `#!${process.execPath}\n${script}`, { mode: 0o755 });
    return { PATH: folder };
  }

  it("puts cloudflared's address in invitations, replaces one that closes, and ends it on stopping", async () => {
    const env = standIn(`
      const port = process.argv[process.argv.indexOf('--url') + 1].split(':').pop();
      process.stderr.write('INF Requesting new quick Tunnel on trycloudflare.com...\\nINF |  https://p' + process.pid);
      setTimeout(() => console.error('-' + port + '.trycloudflare.com  |'), 50);
      setInterval(() => {}, 1000);`);
    const server = serve(['--tunnel'], env);
    const url = await server.ready();
    const client = clientFor(url);
    let [origin] = (await client.hello).origins;
    client.socket.on('hello', ({ origins }) => (origin = origins[0] ?? origin));
    const [first, pid, port] = /https:\/\/p(\d+)-(\d+)\.trycloudflare\.com/.exec(server.output());
    expect([origin, port]).toEqual([first, new URL(url).port]);
    process.kill(Number(pid));
    await eventually(() => origin).not.toBe(first);
    expect(server.output()).toContain(`new address: ${origin}`);
    server.child.kill('SIGINT');
    expect((await server.ended).code).toBe(0);
    expect(() => process.kill(Number(/p(\d+)-/.exec(origin)[1]), 0)).toThrow();
  });

  it('says how to get cloudflared, or what it said as it failed', async () => {
    const missing = await serve(['--tunnel'], { PATH: scratchFolder() }).ended;
    expect(missing).toEqual({ code: 1, output: expect.stringContaining('brew install cloudflared') });
    const offline = standIn(`console.error('failed: Post "https://api.trycloudflare.com/tunnel": no such host')`);
    expect(await serve(['--tunnel'], offline).ended).toEqual({
      code: 1,
      output: expect.stringMatching(/no tunnel.*no such host/),
    });
  });
});

describe("other people's machines", () => {
  it('without a build of libsql run every command that needs no SQLite, and name what is missing', async () => {
    const hook = join(scratchFolder(), 'hook.cjs');
    writeFileSync(
      hook,
      `const Module = require('node:module'), load = Module._load;
      Module._load = (name, ...rest) => load(name.replace(/^@libsql\\/.*/, '@libsql/no-such-system'), ...rest);`,
    );
    const env = { NODE_OPTIONS: `--require ${JSON.stringify(hook)}` };
    expect((await launch(['solve', join(root, 'test/cases/notes/3-players-10-turns.json')], env).ended).code).toBe(0);
    expect(await serve([], env).ended).toEqual({
      code: 1,
      output: expect.stringMatching(/^SQLite's driver, libsql, cannot be loaded.*\n$/),
    });
  });

  it('with a Node that cannot require a module are told which to get', async () => {
    const old = await launch(['--help'], { NODE_OPTIONS: '--no-experimental-require-module' }).ended;
    expect(old).toEqual({ code: 1, output: expect.stringContaining('22.12 or later') });
  });

  it.skipIf(process.platform === 'win32')('install again after Node changes, and only then', () => {
    const folder = scratchFolder();
    for (const part of ['scripts', 'node_modules/vite', 'bin']) mkdirSync(join(folder, part), { recursive: true });
    writeFileSync(join(folder, 'scripts/prepare.mjs'), readFileSync(join(root, 'scripts/prepare-checkout.mjs')));
    writeFileSync(join(folder, 'node_modules/.package-lock.json'), '');
    writeFileSync(join(folder, 'bin/npm'), '#!/bin/sh\necho "npm $1"', { mode: 0o755 });
    const prepare = () =>
      spawnSync(process.execPath, [join(folder, 'scripts/prepare.mjs')], {
        env: { PATH: join(folder, 'bin') },
        encoding: 'utf8',
      }).stderr;
    expect(prepare()).not.toContain('npm ci');
    expect(prepare()).not.toContain('npm ci');
    writeFileSync(join(folder, 'node_modules/.installed-for'), 'v18.0.0 linux x64');
    expect(prepare()).toContain('npm ci');
  });

  it('with autocrlf check out the same bytes', () => {
    const folder = scratchFolder();
    const files = ['editions/clou.yaml', 'docs/library.md', '.ci/run'];
    execFileSync('git', ['-c', 'core.autocrlf=true', 'checkout-index', `--prefix=${folder}/`, ...files], { cwd: root });
    for (const file of files) expect(readFileSync(join(folder, file), 'utf8')).not.toContain('\r');
  });
});

describe('a write', () => {
  const simulate = ['simulate', 'clou', '--bots', 'easy,easy'];

  it('that Ctrl+C forestalls leaves no empty report', async () => {
    const [folder, records] = [scratchFolder(), scratchFolder()];
    const run = launch([
      ...simulate,
      '--games',
      '100000',
      '--cores',
      '1',
      '--records',
      records,
      '--report',
      join(folder, 'report.html'),
    ]);
    await eventually(() => readdirSync(records).length).toBeGreaterThan(0);
    run.child.kill('SIGINT');
    await run.ended;
    expect(readdirSync(folder)).toEqual([]);
  });

  it.skipIf(!existsSync('/dev/full'))('to a full disk says so', async () => {
    const report = await foulplay(...simulate, '--games', '1', '--report', '/dev/full');
    expect(report).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('The report cannot be written to /dev/full: the disk is full.'),
    });
    const stdio = ['ignore', openSync('/dev/full', 'w'), 'pipe'];
    const shown = spawnSync(process.execPath, [bin, 'edition', 'show', 'clou'], { stdio, encoding: 'utf8' });
    expect(shown).toMatchObject({ status: 1, stderr: expect.stringContaining('the disk is full') });
  });
});
