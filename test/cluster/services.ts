import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const DEBIAN_POSTGRES = '/usr/lib/postgresql';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await new Promise((closed) => server.close(closed));
  return port;
}

/** A program with a throw-away folder, which can be stopped and started again. */
async function service(program: string, args: string[], folder: string, ready: RegExp, user = {}) {
  let child: ChildProcess;
  const start = () =>
    new Promise<void>((resolve, reject) => {
      let output = '';
      child = spawn(program, args, { cwd: folder, env: { ...process.env, LC_ALL: 'C' }, ...user });
      const read = (chunk: Buffer) => {
        output += chunk;
        if (ready.test(output)) resolve();
      };
      child.stdout?.on('data', read);
      child.stderr?.on('data', read);
      child.on('error', reject).on('close', () => reject(new Error(`${program} did not start:\n${output}`)));
    });
  // To PostgreSQL this is an immediate shutdown, which it must recover from as from a crash.
  const crash = async () => {
    if (child.exitCode !== null || child.signalCode !== null) return;
    const closed = once(child, 'close');
    child.kill(program.endsWith('postgres') ? 'SIGQUIT' : 'SIGKILL');
    await closed;
  };
  await start();
  return {
    start,
    crash,
    async remove() {
      await crash();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

/** Debian keeps PostgreSQL's programs off the PATH. */
function postgresProgram(name: string) {
  const [version] = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES).sort((a, b) => +b - +a) : [];
  return version ? join(DEBIAN_POSTGRES, version, 'bin', name) : name;
}

/** PostgreSQL refuses to run as root. */
function postgresUser(folder: string) {
  if (process.getuid?.() !== 0) return {};
  const [uid, gid] = ['-u', '-g'].map((flag) => Number(execFileSync('id', [flag, 'postgres'], { encoding: 'utf8' })));
  chownSync(folder, uid, gid);
  return { uid, gid };
}

export async function startPostgres() {
  const folder = mkdtempSync(join(tmpdir(), 'foulplay-postgres-'));
  const user = postgresUser(folder);
  const init = ['-D', folder, '-U', 'foulplay', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync'];
  execFileSync(postgresProgram('initdb'), init, { cwd: folder, ...user });
  const port = await freePort();
  const args = ['-D', folder, '-h', '127.0.0.1', '-p', String(port), '-k', ''];
  const postgres = await service(postgresProgram('postgres'), args, folder, /ready to accept connections/, user);
  return { ...postgres, port, url: `postgres://foulplay@127.0.0.1:${port}/postgres` };
}

export async function startRedis(...settings: string[]) {
  const folder = mkdtempSync(join(tmpdir(), 'foulplay-redis-'));
  const port = await freePort();
  const args = ['--bind', '127.0.0.1', '--port', String(port), '--save', '', ...settings];
  const redis = await service('redis-server', args, folder, /Ready to accept connections/);
  return { ...redis, url: `redis://127.0.0.1:${port}` };
}

/** In transaction mode, where no two transactions need get the same session. */
export async function startPgBouncer(postgresPort: number) {
  const folder = mkdtempSync(join(tmpdir(), 'foulplay-pgbouncer-'));
  const port = await freePort();
  writeFileSync(join(folder, 'users'), '"foulplay" ""\n');
  const settings = [
    ...['[databases]', `* = host=127.0.0.1 port=${postgresPort}`, '[pgbouncer]'],
    ...[
      'listen_addr = 127.0.0.1',
      `listen_port = ${port}`,
      'unix_socket_dir =',
      'auth_type = trust',
      'auth_file = users',
    ],
    ...['pool_mode = transaction', 'server_round_robin = 1', 'min_pool_size = 4'],
  ];
  writeFileSync(join(folder, 'pgbouncer.ini'), settings.join('\n'));
  const program = existsSync('/usr/sbin/pgbouncer') ? '/usr/sbin/pgbouncer' : 'pgbouncer';
  return { ...(await service(program, ['pgbouncer.ini'], folder, /process up/, postgresUser(folder))), port };
}

/** A network path to a port. Once it is cut, its connections stay open and carry nothing ever again, as in a failover. */
export async function startPath(target: number) {
  const sockets = new Set<Socket>();
  let cut = false;
  const server = createServer((near) => {
    const far = cut ? null : connect(target, '127.0.0.1');
    for (const socket of far ? [near, far] : [near]) sockets.add(socket.setNoDelay().on('error', () => {}));
    if (far) near.pipe(far).pipe(near);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    port: (server.address() as AddressInfo).port,
    cut() {
      cut = true;
      for (const socket of sockets) socket.unpipe().pause();
    },
    mend() {
      cut = false;
    },
    remove() {
      for (const socket of sockets) socket.destroy();
      server.close();
    },
  };
}
