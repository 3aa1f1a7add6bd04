import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, cpSync, existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { userInfo } from 'node:os';
import { basename, join, relative } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { parse } from 'yaml';
import { root, scratchFolder } from '../support/cli.js';
import { call } from '../support/clients.js';
import { eventually, firstRoll } from '../support/hosting.js';

const run = promisify(execFile);
const linesOf = (file) =>
  readFileSync(join(root, file), 'utf8')
    .split('\n')
    .filter((line) => /^[^#]/.test(line));
const NOBODY = 65_534;

/** Follows the Dockerfile with a folder in place of `/`, and an ordinary user of this machine in place of `node`. */
async function build(top: string) {
  const user = process.getuid() === 0 ? { uid: NOBODY, gid: NOBODY } : { uid: userInfo().uid, gid: userInfo().gid };
  const ignored = linesOf('.dockerignore');
  const inContext = (path) =>
    !ignored.some((rule) => (rule.startsWith('**/*') ? path.endsWith(rule.slice(4)) : relative(root, path) === rule));
  const local = (text) => text.replace(/(?<=^|[ =])\/(?=\w)/g, `${top}/`);
  const image = { cwd: top, env: {}, user, said: {} };
  for (const line of linesOf('Dockerfile')) {
    const [, instruction, rest] = /^(\w+) (.*)/.exec(line);
    const words = local(rest).split(' ');
    image.said[instruction] = rest;
    if (instruction === 'WORKDIR') {
      image.cwd = words[0];
      mkdirSync(image.cwd);
    } else if (instruction === 'COPY') {
      const to = words.pop();
      if (words[0].startsWith('--from')) cpSync(words[1], join(image.cwd, to), { recursive: true });
      else
        for (const name of words)
          cpSync(join(root, name), join(image.cwd, to, basename(name)), { recursive: true, filter: inContext });
    } else if (instruction === 'RUN') {
      const command = local(rest).replace('-o node -g node', `-o ${user.uid} -g ${user.gid}`);
      await run('sh', ['-c', command], { cwd: image.cwd, maxBuffer: 2 ** 26 });
    } else if (instruction === 'ENV') {
      Object.assign(image.env, Object.fromEntries(words.map((pair) => pair.split('='))));
    } else {
      expect(['FROM', 'USER', 'VOLUME', 'EXPOSE', 'HEALTHCHECK', 'ENTRYPOINT', 'CMD']).toContain(instruction);
    }
  }
  rmSync(join(top, 'build'), { recursive: true });
  return image;
}

test.skipIf(process.platform === 'win32')(
  "the Dockerfile's steps give a healthy server, whose games outlive it on the volume",
  async () => {
    const top = scratchFolder();
    chmodSync(top, 0o755);
    const { cwd, env, user, said } = await build(top);
    const { volumes, ports } = parse(readFileSync(join(root, 'compose.yaml'), 'utf8')).services.foulplay;
    expect([said.USER, volumes, ports]).toEqual(['node', [`games:${said.VOLUME}`], [`3000:${said.EXPOSE}`]]);

    const argumentsOf = (text) => JSON.parse(text.slice(text.indexOf('['))).filter((word) => word !== 'node');
    const on = (port) => ({ cwd, ...user, env: { ...env, PORT: port, FOULPLAY_LAN: 'false', FOULPLAY_PASSWORD: '' } });
    const start = async (port) => {
      const server = spawn(process.execPath, [...argumentsOf(said.ENTRYPOINT), ...argumentsOf(said.CMD)], on(port));
      onTestFinished(() => void server.kill('SIGKILL'));
      let output = '';
      for (const stream of [server.stdout, server.stderr]) stream.on('data', (text) => (output += text));
      await eventually(() => output).toContain('Press Ctrl+C');
      const stop = () => server.kill('SIGTERM') && once(server, 'close');
      return { url: new URL(/ready at (\S+)/.exec(output)[1]), stop };
    };
    const { url, stop } = await start('0');
    const healthy = () => run(process.execPath, argumentsOf(said.HEALTHCHECK), on(url.port)).then(Boolean, () => false);
    const { table, roll } = await firstRoll(url.origin);
    expect([await healthy(), (await roll()).status]).toEqual([true, 200]);
    expect(await (await fetch(url)).text()).toContain('<script');
    const backup = join(top, said.VOLUME, 'backup.db');
    await run(process.execPath, [...argumentsOf(said.ENTRYPOINT), 'backup', '--out', backup], on(url.port));
    expect([existsSync(backup), await stop(), await healthy()]).toEqual([true, [0, null], false]);
    await start(url.port);
    expect((await call(table)).body.seen).toBe(3);
  },
);
