import { type ChildProcess, spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { accept, type Outcome, refuse } from '../core/refusal.js';

const OPENING_MS = 45_000;
const FIRST_RETRY_MS = 1000;
const LAST_RETRY_MS = 60_000;

/** Its errors name api.trycloudflare.com, which is no tunnel. */
const ADDRESS = /https:\/\/(?!api\.)[a-z\d-]+\.trycloudflare\.com(?![\w.-])/;

const NOT_INSTALLED = `--tunnel needs the program cloudflared, which is not installed. It is free, and needs no account.
  macOS     brew install cloudflared
  Windows   winget install Cloudflare.cloudflared
  Linux     https://github.com/cloudflare/cloudflared/releases`;

/** A Cloudflare quick tunnel to a port of this machine. One that closes is replaced, and has a new address. */
export class Tunnel {
  private child: ChildProcess | undefined;
  private retry: NodeJS.Timeout | undefined;
  private closed = false;

  constructor(
    private readonly port: number,
    private readonly moved: (origin: string | undefined) => void,
  ) {
    process.once('exit', () => this.close());
  }

  /** Gives the public address. */
  open(): Promise<Outcome<string>> {
    const args = ['tunnel', '--no-autoupdate', '--url', `http://127.0.0.1:${this.port}`];
    // It has no business with the server's passwords.
    const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(FOULPLAY_|PGPASS)/.test(name)));
    const child = spawn('cloudflared', args, { env, stdio: ['ignore', 'pipe', 'pipe'], windowsHide: true });
    this.child = child;
    return new Promise((resolve) => {
      let origin: string | undefined;
      let lastWords = 'nothing';
      const impatience = setTimeout(() => child.kill('SIGKILL'), OPENING_MS).unref();
      const read = (line: string): void => {
        lastWords = line.trim() || lastWords;
        origin ??= ADDRESS.exec(line)?.[0];
        if (!origin) return;
        clearTimeout(impatience);
        resolve(accept(origin));
      };
      for (const input of [child.stdout, child.stderr]) createInterface({ input }).on('line', read);
      child.on('error', ({ code, message }: NodeJS.ErrnoException) =>
        resolve(
          refuse('unavailable', code === 'ENOENT' ? NOT_INSTALLED : `cloudflared cannot be started: ${message}.`),
        ),
      );
      child.on('close', () => {
        clearTimeout(impatience);
        resolve(refuse('unavailable', `cloudflared opened no tunnel. It last said: ${lastWords}`));
        if (!origin || this.closed) return;
        this.moved(undefined);
        this.reopenAfter(FIRST_RETRY_MS);
      });
    });
  }

  close(): void {
    this.closed = true;
    clearTimeout(this.retry);
    // Asked politely, it would wait half a minute for its connections to end.
    this.child?.kill('SIGKILL');
  }

  private reopenAfter(milliseconds: number): void {
    this.retry = setTimeout(async () => {
      const opened = await this.open();
      if (this.closed) return;
      if (opened.ok) this.moved(opened.value);
      else this.reopenAfter(Math.min(2 * milliseconds, LAST_RETRY_MS));
    }, milliseconds);
  }
}
