import type { Seat } from '../core/game.js';
import { type Refused, refuse } from '../core/refusal.js';
import type { Message } from '../i18n/message.js';
import { ruleWords } from './words.js';

/** A rule that stands in a move's way. Listing options makes many of these, so none is put into words until it must be. */
export interface Objection {
  /** Its number, such as `M3`, or a house rule's name. */
  readonly rule: string;
  readonly reason: Message;
}

export function against(rule: string, reason: Message): Objection {
  return { rule, reason };
}

export function refusalOf({ rule, reason }: Objection): Refused {
  return { ok: false, refusal: { ...refuse('illegal', ruleWords.cited({ reason, rule })).refusal, rule } };
}

export function breaks(rule: string, reason: Message): Refused {
  return refusalOf({ rule, reason });
}

/** An objection as a screen gives it, without the rule's number. */
export function tellObjection(
  phase: string,
  seat: Seat | null,
  objectTo: (seat: Seat) => Objection | null,
): Message | null {
  if (phase === 'over') return ruleWords.over();
  if (seat === null) return ruleWords.watching();
  const objection = objectTo(seat);
  return objection && ruleWords.uncited({ reason: objection.reason });
}
