import { parse } from '@formatjs/icu-messageformat-parser';
import { IntlMessageFormat } from 'intl-messageformat';
import { ENGLISH } from './catalogue.js';
import { about, type Language, language, locale, showsOriginalNames, translation } from './language.js';
import { cardCode, type List, type Message, type Value, verbatim } from './message.js';
import { retold } from './retelling.js';
import { fromRight, isolated, pseudo, withIsolatedValues } from './rewrite.js';
import { listWords, nameWords } from './words.js';

/** The seat that is called "you". Anything else is nobody's. */
export type Reader = number | 'public' | null;

/** What to make of `<b>…</b>` and the like. */
export type Tags<Node> = Readonly<Record<string, (inside: (string | Node)[]) => string | Node>>;

const JOINS = { and: {}, or: { type: 'disjunction' } } as const;
const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}]/u;

let forProgram = false;
const compiled = new Map<string, IntlMessageFormat>();
const joiners = new Map<string, Intl.ListFormat>();

function compile(code: string, tongue: Language): IntlMessageFormat | undefined {
  const key = `${tongue} ${code}`;
  const translated = translation(code, tongue);
  const text = translated ?? ENGLISH.get(code);
  if (text !== undefined && !compiled.has(key)) {
    const parsed = tongue === 'en-XA' ? pseudo(parse(text)) : parse(text);
    const elements = translated && about(tongue).rightToLeft ? withIsolatedValues(parsed) : parsed;
    // What a translation lacks is said in English, with English plurals.
    compiled.set(key, new IntlMessageFormat(elements, locale(translated || tongue === 'en-XA' ? tongue : 'en')));
  }
  return compiled.get(key);
}

function joined(items: readonly string[], join: List['join'], tongue: Language): string {
  if (join === 'lines') return items.join('\n');
  if (join === 'sentences') return items.join(about(tongue).unspaced ? '' : ' ');
  const apart = about(tongue).rightToLeft ? items.map(isolated) : items;
  // In most languages, even the narrowest of Intl's lists has an "and".
  if (join === 'commas') return apart.join(about(tongue).comma ?? ', ');
  const key = `${tongue} ${join}`;
  const joiner = joiners.get(key) ?? new Intl.ListFormat(locale(tongue), JOINS[join]);
  joiners.set(key, joiner);
  return joiner.format(apart);
}

function cardName(name: string, tongue: Language): string {
  const translated = translation(retold(cardCode(name)), tongue) ?? name;
  if (translated === name || !showsOriginalNames()) return translated;
  return spell(nameWords.withOriginal({ name: translated, original: name }), null, tongue);
}

/** Programs get their text with no marks of direction in it. */
function inSentence(value: Value, reader: Reader, tongue: Language): string {
  const text = spell(value, reader, tongue);
  const isName = typeof value === 'object' && ('seat' in value || 'card' in value);
  if (!isName && about(tongue).rightToLeft) return fromRight(text);
  return isName && !forProgram && RIGHT_TO_LEFT.test(text) ? isolated(text) : text;
}

function isReader(value: Value, reader: Reader): boolean {
  return typeof value === 'object' && 'seat' in value && value.seat === reader;
}

function spell(value: Value, reader: Reader, tongue: Language): string {
  if (typeof value !== 'object') return String(value);
  if ('card' in value) return cardName(value.card, tongue);
  if ('seat' in value) return spell(value.name, reader, tongue);
  if ('code' in value) return partsOf<never>(value, reader, tongue, {}).join('');
  const items = value.list.map((item, index) => {
    const you = value.opens && index === 0 ? listWords.youFirst : listWords.you;
    return inSentence(isReader(item, reader) ? you() : item, reader, tongue);
  });
  return joined(items, value.join, tongue);
}

function partsOf<Node>(message: Message, reader: Reader, tongue: Language, tags: Tags<Node>): (string | Node)[] {
  const format = compile(retold(message.code), tongue);
  // A newer server may say what this page has no words for yet.
  if (!format) return [message.code];
  const values: Record<string, string | number | Tags<Node>[string]> = { b: (inside) => inside.join(''), ...tags };
  for (const [name, value] of Object.entries(message.values ?? {})) {
    values[name] = typeof value === 'number' ? value : inSentence(value, reader, tongue);
    values[`${name}Is`] = isReader(value, reader) ? 'you' : 'other';
  }
  return format.formatToParts<Node>(values).map((part) => part.value);
}

/** Words in this page's language. Call it when showing, not when loading a module: the language may change. */
export function t(what: Value, reader: Reader = null): string {
  return spell(what, reader, language());
}

/** Words for programs and the command line, whatever the page's language. */
export function english(what: Value, reader: Reader = null): string {
  return inLanguage('en', what, reader);
}

/** Words for somewhere else, in a language that `loadLanguage` has fetched. */
export function inLanguage(tongue: Language, what: Value, reader: Reader = null): string {
  forProgram = tongue === 'en';
  try {
    return spell(what, reader, tongue);
  } finally {
    forProgram = false;
  }
}

/** As `t`, with the message's own tags turned into nodes. Plain text drops `<b>`; any other tag needs this. */
export function parts<Node>(what: Value, tags: Tags<Node>, reader: Reader = null): (string | Node)[] {
  return partsOf(typeof what === 'object' && 'code' in what ? what : verbatim(what), reader, language(), tags);
}
