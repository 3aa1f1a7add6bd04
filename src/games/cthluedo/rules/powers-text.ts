import { english } from '../../../i18n/format.js';
import type { Message } from '../../../i18n/message.js';
import { POWER_RULES } from './powers/index.js';
import { POWERS, type Power } from './types.js';

/** What it does, short enough for a card. */
export function powerEffect(power: Power): Message {
  return POWER_RULES[power].words.effect();
}

/** When it can be played. */
export function powerWhen(power: Power): Message {
  return POWER_RULES[power].words.when();
}

export const POWER_TEXT = Object.fromEntries(
  POWERS.map((power) => [power, { effect: english(powerEffect(power)), when: english(powerWhen(power)) }]),
) as Readonly<Record<Power, { readonly effect: string; readonly when: string }>>;
