import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './cli.js';

/** Each example of the library's page, with what the page says that it prints. */
export function libraryExamples() {
  const page = readFileSync(join(root, 'docs/library.md'), 'utf8');
  return [...page.matchAll(/^## (.+)\n[^#]*?```js\n([\s\S]+?)```\s+```text\n([\s\S]+?)```/gm)].map(
    ([, title, code, prints]) => ({ title, code, prints }),
  );
}
