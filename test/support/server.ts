import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { bin } from './cli.js';

export type TestServer = Awaited<ReturnType<typeof startServer>>;

/** The built server on a free port, with a data folder of its own and no rate limits. Call `stop` when done. */
export function startServer(...flags: string[]) {
  return startLimitedServer('--no-rate-limit', ...flags);
}

export async function startLimitedServer(...flags: string[]) {
  const data = mkdtempSync(join(tmpdir(), 'foulplay-'));
  let child: ChildProcess;
  let output = '';
  const killAtExit = () => child.kill('SIGKILL');

  function launch(port: number) {
    child = spawn(process.execPath, [bin, 'serve', '--port', String(port), '--data', data, ...flags]);
    const before = output.length;
    return new Promise<number>((resolve, reject) => {
      const read = (chunk: Buffer) => {
        output += chunk;
        const ready = /ready at http:\S+:(\d+)\n/.exec(output.slice(before));
        if (ready) resolve(Number(ready[1]));
      };
      child.stdout?.on('data', read);
      child.stderr?.on('data', read);
      child.on('close', () => reject(new Error(`The server did not start:\n${output}`)));
    });
  }

  /** Gives the exit code. */
  async function kill(signal: NodeJS.Signals = 'SIGKILL') {
    if (child.exitCode === null && child.signalCode === null) {
      const closed = once(child, 'close');
      child.kill(signal);
      await closed;
    }
    return child.exitCode;
  }

  process.once('exit', killAtExit);
  const port = await launch(0);
  return {
    url: `http://127.0.0.1:${port}`,
    port,
    data,
    pid: () => child.pid as number,
    /** All that it has printed and logged. */
    output: () => output,
    kill,
    /** Kills it, if it is running, and starts it again on the same port and data. */
    async restart() {
      await kill();
      await launch(port);
    },
    async stop() {
      await kill();
      process.off('exit', killAtExit);
      rmSync(data, { recursive: true, force: true });
    },
  };
}
