import { type Message, type Value, VERBATIM } from './message.js';

type Closed<Text, Open extends unknown[]> = Text extends `${string}}${infer Rest}`
  ? Closed<Rest, Open extends [unknown, ...infer Outer] ? Outer : []>
  : Open;
type NameIn<Text> = Text extends `${infer Head}}${string}`
  ? Head extends `${infer Name},${string}`
    ? Name
    : Head
  : never;

/** The placeholders of an ICU message. Braces open a placeholder and a branch of it by turns. */
type Placeholders<Text, Open extends unknown[] = [], Found = never> = Text extends `${infer Before}{${infer After}`
  ? Closed<Before, Open> extends infer Now extends unknown[]
    ? Now extends ['placeholder', ...unknown[]]
      ? Placeholders<After, ['branch', ...Now], Found>
      : Placeholders<After, ['placeholder', ...Now], Found | NameIn<After>>
    : never
  : Found;
type Given<Name> = Name extends `${infer Player}Is` ? Player : Name;

type Maker<Names> = [Names] extends [never]
  ? () => Message
  : (values: { readonly [Name in Names & string]: Value }) => Message;

/** For each key, a function that makes its message and wants exactly its placeholders. */
export type Words<Texts> = { readonly [Key in keyof Texts]: Maker<Given<Placeholders<Texts[Key]>>> };

const english = new Map<string, string>([[VERBATIM, '{value}']]);

/** The English of every message whose module has been loaded, by code, in ICU's syntax. */
export const ENGLISH: ReadonlyMap<string, string> = english;

/**
 * Adds an area's messages to the catalogue, each with the code `area.key`. They live beside the code that says them,
 * so a page fetches only the words that it can show. Codes are stored and translated, so they do not change.
 */
export function defineWords<const Texts extends Record<string, string>>(area: string, texts: Texts): Words<Texts> {
  const makers = Object.entries(texts).map(([key, text]) => {
    const code = `${area}.${key}`;
    english.set(code, text);
    return [key, (values?: Message['values']): Message => (values ? { code, values } : { code })];
  });
  return Object.fromEntries(makers);
}
