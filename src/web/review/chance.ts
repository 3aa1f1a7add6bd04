import { percent } from '../../solver/wording.js';

/** Early chances differ by fractions of a per cent, which "1 in 240" shows better. */
export function chanceInWords(chance: number): string {
  return chance > 0 && chance < 0.1 ? `1 in ${Math.round(1 / chance)}` : percent(chance);
}
