import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { launch } from 'puppeteer-core';
import { expect, onTestFinished } from 'vitest';

/** The little that every driver can do. It lasts as long as the running test. */
export interface Tab {
  go(url: string): Promise<unknown>;
  /** The value of an expression, which may follow some statements. */
  run(expression: string, statements?: string): Promise<unknown>;
}

export async function firefox(): Promise<Tab> {
  const browser = await launch({ browser: 'firefox', executablePath: process.env.FIREFOX ?? '/usr/bin/firefox-esr' });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  return {
    go: (url) => page.goto(url),
    run: (expression, statements = '') => page.evaluate(`(() => {${statements}; return ${expression}})()`),
  };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

export async function webDriver(command: (port: number) => string[], capabilities: object): Promise<Tab> {
  const port = await freePort();
  const [program, ...args] = command(port);
  const driver = spawn(program, args, { detached: true, stdio: 'ignore' });
  await once(driver, 'spawn');
  async function call(path: string, body?: object, method = body ? 'POST' : 'GET') {
    const reply = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await reply.json();
    if (!reply.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  let session = '';
  onTestFinished(async () => {
    await call(session, undefined, 'DELETE').catch(() => {});
    process.kill(-(driver.pid as number));
  });
  await expect.poll(() => call('/status'), { timeout: 60_000 }).toBeDefined();
  session = `/session/${(await call('/session', { capabilities: { alwaysMatch: capabilities } })).sessionId}`;
  return {
    go: (url) => call(`${session}/url`, { url }),
    run: (expression, statements = '') =>
      call(`${session}/execute/sync`, { script: `${statements}; return ${expression}`, args: [] }),
  };
}

export function webKit(): Promise<Tab> {
  const binary = readdirSync('/usr/lib')
    .map((folder) => `/usr/lib/${folder}/webkit2gtk-4.1/MiniBrowser`)
    .find(existsSync);
  if (!binary) throw new Error("No WebKit was found. Install Debian's webkit2gtk-driver, xvfb, xauth and dbus-x11.");
  return webDriver(
    (port) => ['xvfb-run', '-a', 'dbus-run-session', 'WebKitWebDriver', '--host=127.0.0.1', `--port=${port}`],
    { 'webkitgtk:browserOptions': { binary, args: ['--automation'] } },
  );
}
