import type { Message } from '../i18n/message.js';
import { chanceWords } from './words.js';

/** Only what is certain is ever shown as 0 or 100. */
function rounded(chance: number): { bound: string; percent: number } {
  if (chance > 0 && chance < 0.01) return { bound: 'under', percent: 1 };
  if (chance > 0.99 && chance < 1) return { bound: 'over', percent: 99 };
  return { bound: 'none', percent: Math.round(100 * chance) };
}

export function percentOf(chance: number): Message {
  const { bound, percent } = rounded(chance);
  return chanceWords.percent({ bound, chance: percent / 100 });
}

export function barePercentOf(chance: number): Message {
  return chanceWords.bare(rounded(chance));
}

/** Chances below `slim` differ by fractions of a per cent, which "1 in 240" shows better. */
export function chanceOf(chance: number, slim = 0.1): Message {
  return chance > 0 && chance < slim ? chanceWords.oneIn({ count: Math.round(1 / chance) }) : percentOf(chance);
}
