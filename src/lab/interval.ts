export interface Interval {
  readonly low: number;
  readonly high: number;
}

const Z_95 = 1.959964;

/** Wilson's 95% interval for a proportion, which stays honest near 0 and 1 and for few trials. */
export function wilson(successes: number, trials: number): Interval {
  if (trials === 0) return { low: 0, high: 1 };
  const spread = Z_95 ** 2;
  const middle = (successes + spread / 2) / (trials + spread);
  const margin = (Z_95 * Math.sqrt((successes * (trials - successes)) / trials + spread / 4)) / (trials + spread);
  return { low: successes === 0 ? 0 : middle - margin, high: successes === trials ? 1 : middle + margin };
}

export function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

export function intervalInWords({ low, high }: Interval): string {
  return `${(100 * low).toFixed(1)} to ${percent(high)}`;
}
