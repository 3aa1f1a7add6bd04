/** Something to say, as plain data: it can be stored, sent, and put into words for any viewer in any language. */
export interface Message {
  readonly code: string;
  readonly values?: Readonly<Record<string, Value>>;
}

/** For a placeholder `who`, a sentence may also select on `whoIs`: `you` for the viewer, `other` for anyone else. */
export interface PlayerRef {
  readonly seat: number;
  readonly name: string | Message;
}

/** A card by the name that records know it by. */
export interface CardRef {
  readonly card: string;
}

/** In a list, the viewer is "you"; or "You", at the head of one that `opens` its sentence. */
export interface List {
  readonly list: readonly Value[];
  readonly join: 'and' | 'or' | 'commas' | 'sentences' | 'lines';
  readonly opens?: true;
}

/** A string is shown as it is, so it is for users' own text and for choosing a branch of a `select`. */
export type Value = string | number | boolean | Message | PlayerRef | CardRef | List;

export const VERBATIM = 'verbatim';

/** A value on its own, where a message is wanted: a name, a list, what a user typed. */
export function verbatim(value: Value): Message {
  return { code: VERBATIM, values: { value } };
}

export function card(name: string): CardRef {
  return { card: name };
}

/** Where a translation has a built-in card's name. */
export function cardCode(name: string): string {
  return `card.${name}`;
}

export function list(values: readonly Value[], join: List['join'] = 'and'): List {
  return { list: values, join };
}

/** Whole sentences, one after another. Those that do not apply may be left as null or false. */
export function sentences(...messages: readonly (Message | null | false | undefined)[]): Message {
  const said = messages.filter((message) => !!message);
  return said.length === 1 && said[0] ? said[0] : verbatim(list(said, 'sentences'));
}
