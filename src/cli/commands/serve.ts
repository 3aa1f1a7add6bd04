import { resolve } from 'node:path';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { readPushHost } from '../../server/push/hosts.js';
import type { RunningServer, ServerOptions } from '../../server/server.js';
import { dataOption, takeFromEnvironment } from '../environment.js';
import { openStore, type StoreFlags } from '../open-store.js';
import { print, reportRefusal, tell } from '../output.js';
import { Tunnel } from '../tunnel.js';
import { wholeNumber } from '../whole-number.js';

interface Flags extends Omit<ServerOptions, 'retention'>, StoreFlags {
  readonly keepFinished: number;
  readonly keepUnfinished: number;
}

/** If the database hangs, a shutdown must still end. */
const SHUTDOWN_LIMIT_MS = 4000;

const MAX_PASSWORD = 200;

function origin(typed: string): string {
  const url = URL.canParse(typed) ? new URL(typed) : null;
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  throw new InvalidArgumentError('It must be an address with no path, such as https://games.example.com.');
}

function pushHost(typed: string, earlier: readonly string[]): string[] {
  const host = readPushHost(typed);
  if (host) return [...earlier, host];
  throw new InvalidArgumentError(
    'It must be a host alone, with its port unless that is 443, such as push.example.com.',
  );
}

function greet(server: RunningServer, flags: Flags): void {
  const { port, metricsPort } = server;
  const { reach, origins } = server.reach();
  print(`Foul Play is ready at http://127.0.0.1:${port}`);
  if (reach === 'public') print(`Guests anywhere can open ${origins[0]}`);
  else if (reach === 'lan') print(`Guests on your network can open ${origins.join(' or ')}`);
  else if (flags.lan) print('This machine is on no network, so no guest can reach it yet.');
  else print('Only this machine can open it. Add --lan for guests on your Wi-Fi, or --tunnel for guests anywhere.');
  if (flags.password) print('Making a table needs the password. Joining one does not.');
  if (metricsPort) print(`Metrics are at http://127.0.0.1:${metricsPort}/metrics`);
  print(`Games are saved in ${flags.database ? 'PostgreSQL' : resolve(flags.data)}. Press Ctrl+C to stop.`);
}

function signalled(): Promise<void> {
  return new Promise((stop) => {
    // npm passes on a signal that the terminal has already sent, so a second one must not cut the shutdown short.
    for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, stop);
  });
}

/** Greets, and serves until a signal comes. */
async function run(server: RunningServer, flags: Flags): Promise<void> {
  const stopped = signalled();
  if (!flags.tunnel) {
    greet(server, flags);
    return stopped;
  }
  const tunnel = new Tunnel(server.port, (origin) => {
    server.publish(origin);
    if (origin) print(`The tunnel is open again. Guests need its new address: ${origin}`);
    else tell('The tunnel has closed. Opening another.');
  });
  const opened = await Promise.race([tunnel.open(), stopped]);
  if (opened?.ok) {
    server.publish(opened.value);
    greet(server, flags);
    await stopped;
  } else if (opened) {
    reportRefusal(opened.refusal);
  }
  tunnel.close();
}

function checkFlags({ database, redis, password, tunnel, publicUrl }: Flags, command: Command): void {
  // Checked here, since a refused value would be printed with its password.
  if (database !== undefined && !/^postgres(ql)?:\/\//.test(database))
    command.error('error: --database must begin with postgres://');
  if (redis !== undefined && !/^rediss?:\/\//.test(redis)) command.error('error: --redis must begin with redis://');
  if (redis && !database) command.error('error: --redis needs --database, which its processes share');
  if (password !== undefined && (!/^\S(.*\S)?$/.test(password) || password.length > MAX_PASSWORD))
    command.error(`error: --password must be 1 to ${MAX_PASSWORD} characters, with no space at either end`);
  if (tunnel && publicUrl) command.error('error: --tunnel finds an address of its own, so leave out --public-url');
}

async function serve(_: unknown, command: Command): Promise<void> {
  takeFromEnvironment(command);
  const flags = command.opts<Flags>();
  checkFlags(flags, command);
  // Not both at once: on a busy machine, loading modules would use up the time that the database has to answer.
  const { startServer } = await import('../../server/server.js');
  const store = await openStore(flags);
  if (!store.ok) return reportRefusal(store.refusal);
  const retention = { finished: flags.keepFinished, unfinished: flags.keepUnfinished };
  const server = await startServer(store.value, { ...flags, retention });
  if (server.ok) {
    await run(server.value, flags);
    setTimeout(() => process.exit(), SHUTDOWN_LIMIT_MS).unref();
    await server.value.close();
  } else {
    reportRefusal(server.refusal);
  }
  await store.value.close();
}

export function register(program: Command): void {
  const days = wholeNumber(1, 36_500);
  program
    .command('serve')
    .description('host games, for browsers and for programs')
    .option('--port <number>', 'the port to listen on; 0 takes any that is free', wholeNumber(0, 65_535), 3000)
    .option('--lan', 'listen on every IPv4 network, not only on 127.0.0.1', false)
    .option('--public-url <url>', 'the address to put in links and QR codes', origin)
    .option('--trust-proxy', "take a guest's address from X-Forwarded-For", false)
    .option('--tunnel', 'get a public address from cloudflared, which must be installed', false)
    .option('--password <word>', 'ask for this before making a table; joining needs none')
    .option('--metrics-port <number>', 'serve Prometheus figures on this port of 127.0.0.1', wholeNumber(0, 65_535))
    .addOption(
      new Option('--push-host <host>', "send notifications to this push service, besides the browsers' own; repeatable")
        .argParser(pushHost)
        .default([], 'none'),
    )
    .addOption(dataOption())
    .option('--database <url>', 'save games in PostgreSQL instead')
    .option('--redis <url>', 'pass news at once between processes that share the database')
    .option('--no-rate-limit', 'lift the limits on each address')
    .option('--max-moves <number>', 'close a table at this many moves', wholeNumber(10, 90_000), 10_000)
    .option('--keep-finished <days>', 'delete a finished table this long after it was last opened', days, 365)
    .option('--keep-unfinished <days>', 'delete an abandoned table this long after it was last opened', days, 90)
    .addOption(
      new Option('--log-level <level>', 'how much to log, as JSON on stderr')
        .choices(['debug', 'info', 'error', 'silent'])
        .default(process.stderr.isTTY ? 'error' : 'info', 'info, or error in a terminal'),
    )
    .addHelpText(
      'after',
      '\nEach flag may come from the environment, as FOULPLAY_PUBLIC_URL for --public-url. PORT counts too.\n\nExamples:\n  foulplay serve --lan\n  foulplay serve --tunnel --password rosebud\n  foulplay serve --public-url https://games.example.com --trust-proxy',
    )
    .allowExcessArguments()
    .action(serve);
}
