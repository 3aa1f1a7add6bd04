import { type Command, InvalidArgumentError } from 'commander';
import { tell } from '../output.js';

/** A server is always at the root of its address. */
function serverAddress(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : null;
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  throw new InvalidArgumentError('Give an address with no path, such as https://games.example.org.');
}

export function register(program: Command): void {
  program
    .command('site')
    .description('write the game as a folder that any static host can serve')
    .requiredOption('--out <dir>', 'the folder to write; an earlier site in it is replaced')
    .option('--server <url>', 'the server to which "Play with friends" leads', serverAddress)
    .addHelpText('after', '\nExample:\n  foulplay site --out site')
    .action(async ({ out, server = '' }: { out: string; server?: string }) => {
      const { writeSite } = await import('../write-site.js');
      writeSite(out, server);
      tell(`Wrote the site to ${out}. Any static host can serve it, under any path.`);
    });
}
