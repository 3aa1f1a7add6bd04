import { execFile } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { rulesPage } from '../scripts/rules-pages.js';
import { BUILT_IN } from '../src/edition/built-in.js';
import { dist, root } from './support/cli.js';
import { libraryExamples } from './support/manual.js';

const docs = readdirSync(join(root, 'docs')).filter((name) => name.endsWith('.md'));
const read = (path) => readFileSync(join(root, path), 'utf8');

test.each(libraryExamples())(
  'the library\'s example "$title" prints what the manual says',
  async ({ code, prints }) => {
    // Inside the package, its own name leads through `exports`, as it does for a user.
    const { stdout } = await promisify(execFile)(process.execPath, ['--input-type=module', '--eval', code], {
      cwd: dirname(dist),
    });
    expect(stdout).toBe(prints);
  },
);

test('no example of the library is left unrun', () => {
  expect(libraryExamples()).toHaveLength(read('docs/library.md').split('```js').length - 1);
});

test.each(Object.values(BUILT_IN))(
  "the manual's rules of $title are the product's (if not: npm run docs:rules)",
  (edition) => {
    const { path, text } = rulesPage(edition);
    expect(readFileSync(path, 'utf8')).toBe(text);
  },
);

test('the README lists every page, and every link between files leads somewhere', () => {
  expect(docs.filter((name) => !read('README.md').includes(`(docs/${name})`))).toEqual([]);
  const broken = ['README.md', 'CREDITS.md', ...docs.map((name) => `docs/${name}`)].flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https?:)([^)#]+)[^)]*\)/g)]
      .filter(([, path]) => !existsSync(join(root, dirname(page), path)))
      .map(([link]) => `${page} ${link}`),
  );
  expect(broken).toEqual([]);
});
