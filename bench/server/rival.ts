import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { connect, type PlayedTable } from './tables.js';

export const RIVAL = 'boardgame.io@0.50.2';

const FOLDER = join(import.meta.dirname, '../../.cache/boardgame.io');

/** Its in-memory store, and a game in which a move adds one to a number and ends the turn. It sends only what changed. */
const SERVER = `
  const game = {
    name: 'count',
    setup: () => ({ count: 0 }),
    moves: { add: ({ G }) => { G.count++; } },
    turn: { minMoves: 1, maxMoves: 1 },
    disableUndo: true,
    deltaState: true,
  };
  require('boardgame.io/server')
    .Server({ games: [game], origins: [] })
    .run({ port: { port: 0, host: '127.0.0.1' } })
    .then(({ appServer }) => process.send(appServer.address().port));
  process.on('disconnect', () => process.exit());
`;

function install(): void {
  if (existsSync(join(FOLDER, 'node_modules/.package-lock.json'))) return;
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(join(FOLDER, 'package.json'), '{ "private": true }');
  execSync(`npm install --prefix . --ignore-scripts --no-audit --no-fund --loglevel=error ${RIVAL}`, { cwd: FOLDER });
}

async function makeTable(url: string, match: string): Promise<PlayedTable> {
  const sockets = [0, 1, 2, 3].map(() => connect(`${url}/count`));
  let made = 0;
  let heard = (): void => {};
  for (const [seat, socket] of sockets.entries()) {
    socket.on('patch', (_match, _before, after) => {
      made = after;
      heard();
    });
    await new Promise((synced) => socket.once('sync', synced).emit('sync', match, String(seat), undefined, 4));
  }
  return {
    move: () =>
      new Promise((resolve) => {
        let unheard = sockets.length;
        heard = () => (--unheard === 0 ? resolve() : undefined);
        const playerID = String(made % sockets.length);
        const action = { type: 'MAKE_MOVE', payload: { type: 'add', args: [], playerID } };
        sockets[Number(playerID)].emit('update', action, made, match, playerID);
      }),
    close: () => sockets.forEach((socket) => void socket.close()),
  };
}

/** Installs boardgame.io, outside this package's dependencies, the first time that it is needed. */
export async function startRival(): Promise<{
  pid: number;
  makeTable(index: number): Promise<PlayedTable>;
  stop(): void;
}> {
  install();
  const child = spawn(process.execPath, ['--eval', SERVER], {
    cwd: FOLDER,
    env: { ...process.env, NODE_ENV: 'production' },
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  const [port] = await once(child, 'message');
  return {
    pid: Number(child.pid),
    makeTable: (index) => makeTable(`http://127.0.0.1:${port}`, `match-${index}`),
    stop: () => child.kill(),
  };
}
