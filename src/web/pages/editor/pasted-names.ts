import { packOfHeading } from '../../../edition/cast/columns.js';
import type { Pack } from '../../../edition/limits.js';
import { tidyName } from '../../../formats/names.js';

export type Lists = Partial<Record<Pack, string[]>>;

const BULLET = /^\s*(([-*•·–☐]|\d{1,2}[.)]|\[[ x]?\])\s+|[•☐@](?=\p{L}))+/iu;
const MAIL_HEADER = /^(to|cc|bcc):/i;
const ADDRESS = /(\S)\s*<[^<>\s@]+@[^<>\s]+>$/;
const BARE_ADDRESS = /^<?([^<>\s@]+)@[^<>\s@.]+\.[^<>\s@]+>?$/;
/** "Okafor Jr." and "Wen L." keep their full stops. */
const ENDS_IN_INITIAL = /\b\p{Lu}r?\.\s*$/u;
const NAME_HEADING = /^((full|first|last|given|family|display|sur|fore) ?)?names?$/i;

function linesIn(text: string): string[] {
  return text.split(/[\r\n]+/).filter((line) => line.trim() !== '');
}

/** Cells copied from a spreadsheet, rather than a list with tabs after its bullets. */
export function isTable(text: string): boolean {
  const lines = linesIn(text.slice(0, 2 ** 15));
  const rows = lines.filter((line) => /\S\t+[^\t]/.test(line.replace(BULLET, '')));
  return rows.length > 1 && rows.length >= lines.length / 2;
}

/** "Ann, Bo and Cy." It takes more commas to make a list than "Okafor, Jr." or a column of "Rao, Priya" has. */
function namesInProse(lines: readonly string[]): string[] | null {
  const parts = lines.flatMap((line) => line.match(/("[^"]*"|[^,])+/g) ?? []);
  const last = parts.at(-1) ?? '';
  const ending = /,/.test(lines.at(-1) ?? '') ? last.split(/\sand\s/) : [last];
  const breaks = parts.length + ending.length - 1 - lines.length + lines.filter((line) => /,\s*$/.test(line)).length;
  if (breaks < 1.5 * lines.length) return null;
  const closed =
    ending.length > 1 ? ending.map((name) => (ENDS_IN_INITIAL.test(name) ? name : name.replace(/\.\s*$/, ''))) : ending;
  return [...parts.slice(0, -1), ...closed];
}

function namesInLine(line: string): string[] {
  return line.replace(/(@[^\s,]{1,100})\s*,/g, '$1;').split(/[;\t]/);
}

/** "priya.rao@example.com" is Priya Rao. */
function nameInAddress(_: string, mailbox: string): string {
  return mailbox.replace(/[._]+/g, ' ').replace(/(^| )\p{Ll}/gu, (letter) => letter.toUpperCase());
}

/** The names in a pasted list: a column, rows of a staff list, a sentence, bullets, or the To line of an email. */
export function namesIn(text: string): string[] {
  const lines = linesIn(text)
    .filter((line, index) => !line.trimEnd().endsWith(':') && !(index === 0 && NAME_HEADING.test(line.trim())))
    .map((line) => line.replace(MAIL_HEADER, '').replace(BULLET, ''));
  const names = (!/[;\t]|\S@/.test(lines.join(' ')) && namesInProse(lines)) || lines.flatMap(namesInLine);
  return names
    .map((name) =>
      tidyName(name)
        .replace(/ ?,$/, '')
        .replace(ADDRESS, '$1')
        .replace(BARE_ADDRESS, nameInAddress)
        .replace(/^"([^"]*)"$/, '$1'),
    )
    .filter((name) => name !== '');
}

/** Lists one after another, each under or after its heading. Null if the text does not begin with a heading. */
export function headedLists(text: string): Lists | null {
  const sections: { pack: Pack; lines: string[] }[] = [];
  for (const line of linesIn(text)) {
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
