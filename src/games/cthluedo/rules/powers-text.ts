import type { Message } from '../../../i18n/message.js';
import { POWER_RULES } from './powers/index.js';
import type { Power } from './types.js';

/** What it does, short enough for a card. */
export function powerEffect(power: Power): Message {
  return POWER_RULES[power].words.effect();
}

/** When it can be played. */
export function powerWhen(power: Power): Message {
  return POWER_RULES[power].words.when();
}
