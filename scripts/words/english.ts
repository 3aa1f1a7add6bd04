import { readdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { parse } from 'yaml';
import { POWERS } from '../../src/games/cthluedo/rules/types.js';
import { ENGLISH } from '../../src/i18n/catalogue.js';
import { cardCode } from '../../src/i18n/message.js';

/** The form of Chrome's and WebExtensions' catalogues, which Weblate and Crowdin read. */
export type Catalogue = Record<string, { message: string; description?: string }>;

const root = new URL('../../', import.meta.url);
const read = (path: string): string => readFileSync(new URL(path, root), 'utf8');

const sources = readdirSync(new URL('src/', root), { recursive: true, encoding: 'utf8' })
  .filter((file) => /(?<!\.test|\.generated)\.tsx?$/.test(file))
  .map((file) => ({ file: file.replaceAll('\\', '/'), text: read(`src/${file}`) }))
  .sort((one, other) => (one.file < other.file ? -1 : 1));

function prose(comment = ''): string {
  return comment
    .replace(/^\s*(\/\*\*|\*\/|\*|\/\/)|\*\/$/gm, '')
    .replace(/\s+/g, ' ')
    .trim();
}

function withoutAlias(text: string): string {
  const name = /(\w+Words) as words\b/.exec(text)?.[1];
  return name ? text.replace(/\bwords(?=[.[])/g, name) : text;
}

/** Every message, with where it is said and the comments that explain it, and the faults found on the way. */
export async function gatherEnglish(): Promise<{ catalogue: Catalogue; faults: string[] }> {
  const everything = sources.map(({ text }) => withoutAlias(text)).join('\n');
  const code = everything.replace(/^import [^;]+;/gm, '');
  const said = new Set(everything.replace(/\.\.\.(\w+Words)\b/g, '$1[').match(/\b\w+Words(\.\w+|\[)/g));
  const handedOn = new Set(code.match(/\b\w+Words(?=[,;)]| \})/g));
  const fields = new Set(code.match(/\.\w+/g));
  const catalogue: Catalogue = {};
  const faults: string[] = [];
  const seen = new Set<string>();

  for (const { file, text } of sources) {
    const definitions =
      /(\/\*\*(?:(?!\*\/)[\s\S])*\*\/\n)?(?:export )?const (\w+) = defineWords\(\s*'([^']+)'([\s\S]*?\}\);\n)/g;
    for (const [, aboutArea, name = '', area, body = ''] of text.matchAll(definitions)) {
      const words = (await import(new URL(`src/${file}`, root).href))[name];
      if (!name.endsWith('Words') || !words) faults.push(`${file}: export ${name} under a name that ends in "Words".`);
      if (seen.has(name) || seen.has(`${area}.`))
        faults.push(`${file}: ${name} or its area, ${area}, is defined twice.`);
      seen.add(name).add(`${area}.`);
      const aboutFile = /^(\/\/.*\n)+\n/m.exec(text)?.[0];
      const notes = new Map(
        [...body.matchAll(/(\/\*\*[\s\S]*?\*\/)\s*'?([^:']+)/g)].map(([, note, key]) => [key, note]),
      );
      for (const key of Object.keys(words ?? {})) {
        // An area that is looked up by a key, as in `powerWords[power]`, is held to its keys by the compiler.
        const isSaid =
          said.has(`${name}[`) || said.has(`${name}.${key}`) || (handedOn.has(name) && fields.has(`.${key}`));
        if (!isSaid) faults.push(`${file}: ${name}.${key} is never used.`);
        const description = [...[notes.get(key), aboutArea, aboutFile].map(prose), `In ${dirname(file)}.`];
        catalogue[`${area}.${key}`] = {
          message: ENGLISH.get(`${area}.${key}`) ?? '',
          description: description.filter(Boolean).join(' '),
        };
      }
    }
  }

  const addName = (name: string | undefined, description: string): void => {
    if (name) catalogue[cardCode(name)] ??= { message: name, description };
  };
  for (const file of readdirSync(new URL('editions/', root)).sort().reverse()) {
    const { title, victim, missing, suspects, weapons, rooms } = parse(read(`editions/${file}`));
    addName(victim ?? missing, `What ${title} is about.`);
    for (const [kind, cards] of Object.entries({ suspect: suspects, weapon: weapons, room: rooms })) {
      for (const { name, text = '' } of cards)
        addName(name, `A ${kind}'s name in ${title}, often a pun. ${text}`.trim());
    }
  }
  for (const power of POWERS) addName(power, "A Power's name in Cthluedo.");
  return { catalogue, faults };
}
