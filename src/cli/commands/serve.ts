import { resolve } from 'node:path';
import { type Command, InvalidArgumentError, Option } from 'commander';
import envPaths from 'env-paths';
import type { RunningServer, ServerOptions } from '../../server/server.js';
import { openStore, type StoreFlags } from '../open-store.js';
import { print, reportRefusal } from '../output.js';
import { wholeNumber } from '../whole-number.js';

interface Flags extends Omit<ServerOptions, 'retention'>, StoreFlags {
  readonly keepFinished: number;
  readonly keepUnfinished: number;
}

/** If the database hangs, a shutdown must still end. */
const SHUTDOWN_LIMIT_MS = 10_000;

function origin(typed: string): string {
  const url = URL.canParse(typed) ? new URL(typed) : null;
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  throw new InvalidArgumentError('It must be an address with no path, such as https://games.example.com.');
}

function greet({ port, reach, origins }: RunningServer, flags: Flags): void {
  print(`Foul Play is ready at http://127.0.0.1:${port}`);
  if (reach === 'public') print(`Guests anywhere can open ${origins[0]}`);
  else if (reach === 'lan') print(`Guests on your network can open ${origins.join(' or ')}`);
  else if (flags.lan) print('This machine is on no network, so no guest can reach it yet.');
  else print('Only this machine can open it. Add --lan for guests on your Wi-Fi.');
  print(`Games are saved in ${flags.database ? 'PostgreSQL' : resolve(flags.data)}. Press Ctrl+C to stop.`);
}

function signalled(): Promise<void> {
  return new Promise((stop) => {
    // npm passes on a signal that the terminal has already sent, so a second one must not cut the shutdown short.
    for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, stop);
  });
}

async function serve(flags: Flags, command: Command): Promise<void> {
  const { database, redis } = flags;
  // Checked here, since a refused value would be printed with its password.
  if (database !== undefined && !/^postgres(ql)?:\/\//.test(database))
    command.error('error: --database must begin with postgres://');
  if (redis !== undefined && !/^rediss?:\/\//.test(redis)) command.error('error: --redis must begin with redis://');
  if (redis && !database) command.error('error: --redis needs --database, which its processes share');
  const [store, { startServer }] = await Promise.all([openStore(flags), import('../../server/server.js')]);
  if (!store.ok) return reportRefusal(store.refusal);
  const retention = { finished: flags.keepFinished, unfinished: flags.keepUnfinished };
  const server = await startServer(store.value, { ...flags, retention });
  if (server.ok) {
    const stopped = signalled();
    greet(server.value, flags);
    await stopped;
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
    .addOption(
      new Option('--data <folder>', 'where games are saved').default(
        envPaths('foulplay', { suffix: '' }).data,
        "your system's data folder",
      ),
    )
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
      '\nExamples:\n  foulplay serve --lan\n  foulplay serve --public-url https://games.example.com --trust-proxy',
    )
    .action(serve);
}
