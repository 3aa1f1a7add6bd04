import { type MessageFormatElement, parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { locale } from '../../src/i18n/language.js';
import type { Language } from '../../src/i18n/languages.js';
import { cardCode } from '../../src/i18n/message.js';
import type { Catalogue } from './english.js';

/** These place English articles, and hold a card's name untranslated. No translation may use them. */
const ENGLISH_ONLY = /^\{(article|lowered|rest)\}/;

function partsOf(elements: readonly MessageFormatElement[]): MessageFormatElement[] {
  return elements.flatMap((element) => {
    const inside = 'options' in element ? Object.values(element.options).flatMap(({ value }) => value) : [];
    return [element, ...partsOf('children' in element ? element.children : inside)];
  });
}

/** What must be the same in every language: placeholders, tags, and the branches of each `select`. */
function skeletonOf(parts: readonly MessageFormatElement[]): Set<string> {
  return new Set(
    parts.flatMap((part) => {
      if (part.type === TYPE.literal || part.type === TYPE.pound) return [];
      if (part.type === TYPE.tag) return `<${part.value}>`;
      const branches = part.type === TYPE.select ? Object.keys(part.options) : [];
      return [`{${part.value}}`, ...branches.map((branch) => `{${part.value}} branch "${branch}"`)];
    }),
  );
}

/** Those that a count under a million can take. */
function pluralForms(tongue: Language, type: Intl.PluralRuleType | undefined): string[] {
  const rules = new Intl.PluralRules(locale(tongue), { type });
  return [...new Set(Array.from({ length: 120 }, (_, count) => rules.select(count)))];
}

function faultsIn(text: string, english: string, tongue: Language): string[] {
  if (/(?<!')'[{<]/.test(text)) return ['has an apostrophe that escapes what follows it. Double it.'];
  const parts = partsOf(parse(text, { requiresOtherClause: true }));
  const [ours, wanted] = [skeletonOf(parts), skeletonOf(partsOf(parse(english)))];
  if (tongue !== 'en' && wanted.has('{article}')) {
    for (const piece of wanted) if (ENGLISH_ONLY.test(piece)) wanted.delete(piece);
  }
  // Any player's placeholder may also choose by whether that player is the reader.
  const isAllowed = (piece: string): boolean => wanted.has(piece) || wanted.has(piece.replace(/Is\}.*/, '}'));
  return [
    ...[...wanted].filter((piece) => !ours.has(piece)).map((piece) => `lacks ${piece}.`),
    ...[...ours].filter((piece) => !isAllowed(piece)).map((piece) => `has ${piece}, which it may not use.`),
    ...parts.flatMap((part) => {
      // The English leaves out a form that its count cannot take, which a translator could not know.
      if (part.type !== TYPE.plural || tongue === 'en') return [];
      const isCovered = (form: string): boolean =>
        form in part.options || `=${['zero', 'one', 'two'].indexOf(form)}` in part.options;
      const lacking = pluralForms(tongue, part.pluralType).filter((form) => !isCovered(form));
      return lacking.map((form) => `lacks the plural form "${form}" of {${part.value}}.`);
    }),
  ];
}

export function translationFaults(tongue: Language, catalogue: Catalogue, english: Catalogue): string[] {
  const names = new Map<string, string>();
  return Object.keys({ ...english, ...catalogue }).flatMap((code) => {
    const [text, source] = [catalogue[code]?.message, english[code]?.message];
    const tell = (faults: string[]): string[] => faults.map((fault) => `languages/${tongue}.json: ${code} ${fault}`);
    if (source === undefined) return tell(['is no longer a message.']);
    if (!text) return tell(['is missing.']);
    if (code === cardCode(source)) {
      const twin = names.get(text);
      names.set(text, code);
      return tell(twin ? [`has the same name as ${twin}.`] : []);
    }
    try {
      return tell(faultsIn(text, source, tongue));
    } catch (error) {
      return tell([`does not parse: ${error}`]);
    }
  });
}
