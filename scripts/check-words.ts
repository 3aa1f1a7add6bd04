// Fails on a message that does not parse, is defined twice or is never said. The compiler finds those that are missing.
import { readdirSync, readFileSync } from 'node:fs';
import { parse } from '@formatjs/icu-messageformat-parser';
import { ENGLISH } from '../src/i18n/catalogue.js';

const root = new URL('../src/', import.meta.url);
const sources = readdirSync(root, { recursive: true, encoding: 'utf8' })
  .filter((file) => /(?<!\.test|\.generated)\.tsx?$/.test(file))
  .map((file) => ({ file, text: readFileSync(new URL(file, root), 'utf8') }));
const everything = sources.map(({ text }) => text).join('\n');
const said = new Set(everything.match(/\b\w+Words(\.\w+|\[)/g));
const code = everything.replace(/^import [^;]+;/gm, '');
const handedOn = new Set(code.match(/\b\w+Words(?=[,;)]| \})/g));
const fields = new Set(code.match(/\.\w+/g));

const faults: string[] = [];
const seen = new Set<string>();
for (const { file, text } of sources) {
  for (const [, name = '', area] of text.matchAll(/(\w+) = defineWords\(\s*'([^']+)'/g)) {
    const words = (await import(new URL(file, root).href))[name];
    if (!name.endsWith('Words') || !words) faults.push(`${file}: export ${name} under a name that ends in "Words".`);
    if (seen.has(name) || seen.has(`${area}.`)) faults.push(`${file}: ${name} or its area, ${area}, is defined twice.`);
    seen.add(name).add(`${area}.`);
    // An area that is looked up by a key, as in `powerWords[power]`, is held to its keys by the compiler.
    const isSaid = (key: string): boolean =>
      said.has(`${name}[`) || said.has(`${name}.${key}`) || (handedOn.has(name) && fields.has(`.${key}`));
    const unused = Object.keys(words ?? {}).filter((key) => !isSaid(key));
    faults.push(...unused.map((key) => `${file}: ${name}.${key} is never used.`));
  }
}
for (const [id, text] of ENGLISH) {
  try {
    parse(text, { requiresOtherClause: true });
  } catch (error) {
    faults.push(`${id} does not parse: ${error}`);
  }
  if (/(?<!')'[{<]/.test(text)) faults.push(`${id} has an apostrophe that escapes what follows it. Double it.`);
}

console.log(faults.join('\n') || `All ${ENGLISH.size} messages parse and are used.`);
process.exitCode = faults.length > 0 ? 1 : 0;
