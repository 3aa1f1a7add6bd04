import type { Rules } from '../../../engine/setup.js';
import { type Message, sentences } from '../../../i18n/message.js';
import { POWER_RULES } from './powers/index.js';
import type { Power } from './types.js';

/** What it does, short enough for a card. */
export function powerEffect(power: Power): Message {
  return POWER_RULES[power].words.effect();
}

/** How a house rule changes it, if one does. */
export function powerVariant(power: Power): Message | undefined {
  return POWER_RULES[power].words.variant?.();
}

/** What it does at one table. */
export function powerEffectUnder(rules: Rules, power: Power): Message {
  const { changedBy } = POWER_RULES[power];
  return sentences(powerEffect(power), changedBy && rules[changedBy] ? powerVariant(power) : null);
}

/** When it can be played. */
export function powerWhen(power: Power): Message {
  return POWER_RULES[power].words.when();
}
