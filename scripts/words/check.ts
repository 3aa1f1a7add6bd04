// Fails on a message that does not parse, is defined twice or is never said, and on a translation that does not match.
// The compiler finds messages that are missing. With --write, it first brings languages/en.json up to date.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { LANGUAGE_TAGS } from '../../src/i18n/languages.js';
import { type Catalogue, gatherEnglish } from './english.js';
import { translationFaults } from './translation-faults.js';

const fileOf = (tag: string): URL => new URL(`../../languages/${tag}.json`, import.meta.url);
const read = (tag: string): Catalogue => (existsSync(fileOf(tag)) ? JSON.parse(readFileSync(fileOf(tag), 'utf8')) : {});

const { catalogue, faults } = await gatherEnglish();
if (process.argv.includes('--write')) {
  const lines = Object.entries(catalogue).map(([code, entry]) => `  ${JSON.stringify(code)}: ${JSON.stringify(entry)}`);
  writeFileSync(fileOf('en'), `{\n${lines.join(',\n')}\n}\n`);
}
if (JSON.stringify(read('en')) !== JSON.stringify(catalogue)) {
  faults.push('languages/en.json is out of date. Run: npm run words -- --write');
}
const tags = LANGUAGE_TAGS.filter((tag) => tag !== 'en-XA');
for (const tag of tags) faults.push(...translationFaults(tag, tag === 'en' ? catalogue : read(tag), catalogue));

const count = Object.keys(catalogue).length;
console.log(faults.join('\n') || `All ${count} messages are used, and complete in ${tags.length} languages.`);
process.exitCode = faults.length > 0 ? 1 : 0;
