import { english } from '../i18n/format.js';
import { list, type Message, verbatim } from '../i18n/message.js';
import { refusalWords } from './words.js';

/** One of several faults found in the same input. */
export interface Problem {
  /** Where the fault is, for a person: "line 4", "cell B7", "turn 21". */
  readonly where?: string;
  readonly message: string;
  /** `where` and `message` as data. */
  readonly place?: Message;
  readonly reason?: Message;
}

/** A user's mistake. It is a value, because only bugs throw. */
export interface Refusal {
  /** For programs: `illegal`, `malformed`, `too-large`, and so on. */
  readonly code: string;
  /** In English: complete in itself, naming the cause. */
  readonly message: string;
  /** `message` as data, to be put into the reader's language. */
  readonly reason?: Message;
  /** The numbered rule that a move breaks, such as `M3`. */
  readonly rule?: string;
  readonly problems?: readonly Problem[];
}

export interface Refused {
  readonly ok: false;
  readonly refusal: Refusal;
}

export type Outcome<T> = { readonly ok: true; readonly value: T } | Refused;

export function accept<T>(value: T): Outcome<T> {
  return { ok: true, value };
}

/** A plain string is for the command line, which speaks only English. */
export function refuse(code: string, reason: Message | string): Refused {
  if (typeof reason === 'string') return { ok: false, refusal: { code, message: reason } };
  return { ok: false, refusal: { code, message: english(reason), reason } };
}

export function problem(reason: Message, place?: Message): Problem {
  const message = english(reason);
  return place ? { where: english(place), message, place, reason } : { message, reason };
}

/** What a refusal or a problem says, its place included. One that a program made may have only its English. */
export function reasonOf({ message, reason = verbatim(message), where, place }: Problem): Message {
  const at = place ?? where;
  return at ? refusalWords.placed({ place: at, reason }) : reason;
}

export function refuseAll(code: string, problems: readonly Problem[]): Refused {
  const { refusal } = refuse(code, verbatim(list(problems.map(reasonOf), 'lines')));
  return { ok: false, refusal: { ...refusal, problems } };
}

/** For input that the program itself made, where a refusal would be a bug. */
export function orThrow<T>(outcome: Outcome<T>): T {
  if (!outcome.ok) throw new Error(outcome.refusal.message);
  return outcome.value;
}
