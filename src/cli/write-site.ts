import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { icons } from '@iconify-json/game-icons';
import { iconPath } from '../art/icon-path.js';
import { iconOutline } from '../art/icon-set.js';

const PAGE = fileURLToPath(new URL('../web', import.meta.url));
const MARK = '<meta name="site"';

/** Other files, such as a CNAME or a repository's, are left alone. Somebody else's page is never overwritten. */
function clear(folder: string): void {
  if (!existsSync(folder)) return;
  if (!statSync(folder).isDirectory()) throw new Error(`${folder} is a file. Give a folder to --out.`);
  const index = join(folder, 'index.html');
  const isOurs = existsSync(index) && readFileSync(index, 'utf8').includes(MARK);
  const clash = readdirSync(PAGE).find((name) => existsSync(join(folder, name)));
  if (!isOurs && clash)
    throw new Error(`${folder} already has "${clash}", and is no Foul Play site. Give another folder.`);
  if (isOurs) rmSync(join(folder, 'assets'), { recursive: true, force: true });
}

export function writeSite(folder: string, server: string): void {
  if (!existsSync(join(PAGE, 'index.html'))) throw new Error('The page has not been built. Run: npm run build');
  clear(folder);
  mkdirSync(folder, { recursive: true });
  // First, so that a run which fails half way can be repeated.
  const html = readFileSync(join(PAGE, 'index.html'), 'utf8');
  const address = server.replace(/["&]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  writeFileSync(
    join(folder, 'index.html'),
    html.replace('</head>', () => `${MARK} content="${address}" /></head>`),
  );
  cpSync(PAGE, folder, {
    recursive: true,
    filter: (file) => !file.endsWith('.gz') && file !== join(PAGE, 'index.html'),
  });
  for (const name of Object.keys(icons.icons)) writeFileSync(join(folder, iconPath(name)), iconOutline(name) ?? '');
  // GitHub Pages would otherwise hide files whose names begin with an underscore.
  writeFileSync(join(folder, '.nojekyll'), '');
}
