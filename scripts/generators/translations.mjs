// Each translation as a module of its own, with nothing but its texts, so that a page fetches only the one it speaks.
import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { writeIfChanged } from '../write-if-changed.mjs';

const [from, to] = ['languages/', 'src/i18n/translations/'].map((path) => new URL(`../../${path}`, import.meta.url));
const tags = readdirSync(from).flatMap((file) => file.match(/^(?!en\.)(.+)\.json$/)?.[1] ?? []);

mkdirSync(to, { recursive: true });
for (const tag of tags) {
  const entries = Object.entries(JSON.parse(readFileSync(new URL(`${tag}.json`, from), 'utf8')));
  // Translators' tools write an empty text for what is not done yet.
  const texts = Object.fromEntries(entries.flatMap(([code, { message }]) => (message ? [[code, message]] : [])));
  writeIfChanged(
    new URL(`language-${tag}.generated.ts`, to),
    `const texts: Record<string, string> = ${JSON.stringify(texts)};\nexport default texts;\n`,
  );
}
writeIfChanged(
  new URL('index.generated.ts', to),
  `export const TRANSLATIONS: Record<string, () => Promise<{ default: Record<string, string> }>> = {
${tags.map((tag) => `  '${tag}': () => import('./language-${tag}.generated.js'),\n`).join('')}};\n`,
);
