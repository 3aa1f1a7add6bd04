// Sets the manual's rules pages from the text that the page and the printed kit use. Run by `npm run docs:rules`.
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { BUILT_IN } from '../src/edition/built-in.js';
import type { Edition } from '../src/edition/edition.js';
import type { RulesItem } from '../src/engine/rulebook.js';
import { rulesText } from '../src/games/registries/rules-text.js';
import { parts, t } from '../src/i18n/format.js';

function bullet({ text, rules, ruling }: RulesItem): string {
  const words = parts<string>(text, { b: (inside) => `**${inside.join('')}**` }).join('');
  return ['-', rules && `\`${rules}\``, ruling && '_Ruling:_', words].filter(Boolean).join(' ');
}

export function rulesPage(edition: Edition): { path: URL; text: string } {
  const { aim, sections, credit } = rulesText(edition);
  const paragraphs = [
    '<!-- Made from src/games by `npm run docs:rules`. -->',
    `# The rules of ${edition.title}`,
    t(aim),
    'A refused move cites the numbers below. _Ruling_ marks our decision where the original rulebook is silent or unclear.',
    ...sections.flatMap(({ title, items }) => [`## ${t(title)}`, items.map(bullet).join('\n')]),
    '## Credit',
    t(credit),
  ];
  return { path: new URL(`../docs/rules-${edition.game}.md`, import.meta.url), text: `${paragraphs.join('\n\n')}\n` };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  for (const { path, text } of Object.values(BUILT_IN).map(rulesPage)) writeFileSync(path, text);
}
