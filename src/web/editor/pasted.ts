import { packOfHeading } from '../../edition/cast.js';
import type { Pack } from '../../edition/limits.js';
import { tidyName } from '../../edition/names.js';

export type Lists = Partial<Record<Pack, string[]>>;

const BULLET = /^([-*•·–]|\d{1,2}[.)])\s+/;
const ADDRESS = /\s*<[^<>\s]+@[^<>\s]+>$/;

/** One line is several names if it has semicolons, tabs, or more commas than "Okafor, Jr." does. */
function splitLine(line: string): string[] {
  if (/[;\t]/.test(line)) return line.split(/[;\t]/);
  if (/>\s*,/.test(line)) return line.split(/(?<=>)\s*,/);
  const parts = line.split(',');
  return parts.length > 2 ? parts : [line];
}

/** The names in a pasted list: a column, a sentence with commas, bullets, or the To line of an email. */
export function namesIn(text: string): string[] {
  const lines = text.split(/[\r\n]+/).filter((line) => line.trim() !== '');
  return (lines.length === 1 ? lines.flatMap(splitLine) : lines)
    .map((line) =>
      tidyName(line)
        .replace(BULLET, '')
        .replace(ADDRESS, '')
        .replace(/^"([^"]*)"$/, '$1'),
    )
    .filter((name) => name !== '');
}

/** Lists one after another, each under or after its heading. Null if the text does not begin with a heading. */
export function headedLists(text: string): Lists | null {
  const sections: { pack: Pack; lines: string[] }[] = [];
  for (const line of text.split(/[\r\n]+/).filter((row) => row.trim() !== '')) {
    const [head = '', ...rest] = line.split(':');
    const pack = packOfHeading(head);
    if (pack) sections.push({ pack, lines: [] });
    if (sections.length === 0) return null;
    sections.at(-1)?.lines.push(pack ? rest.join(':') : line);
  }
  const lists: Lists = {};
  for (const { pack, lines } of sections) lists[pack] = [...(lists[pack] ?? []), ...namesIn(lines.join('\n'))];
  return Object.values(lists).flat().length > 0 ? lists : null;
}
