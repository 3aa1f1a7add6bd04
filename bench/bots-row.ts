import { wilson } from '../src/lab/interval.js';
import { percentile, target } from './support.js';

/** One line of `npm run bench:bots`. */
export interface Row {
  /** What selects it on the command line. */
  readonly name: string;
  readonly title: string;
  run(games: number, seed: number): Promise<void>;
}

/** A median, and its unit with the 95% interval that the order statistics give. */
export function medianOf(rounds: readonly number[]): [number, string] {
  const reach = 0.98 / Math.sqrt(rounds.length);
  const [low, high] = [Math.max(0, 0.5 - reach), 0.5 + reach].map((share) => +percentile(rounds, share).toFixed(2));
  return [percentile(rounds, 0.5), `rounds, 95% interval ${low} to ${high}`];
}

/** A share of the games, and its unit with the 95% interval: a percentage or, given the players, fair shares. */
export function shareOf(count: number, games: number, fairShareOf?: number): [number, string] {
  const [scale, unit, digits] = fairShareOf ? [fairShareOf, 'fair shares', 2] : [100, '%', 1];
  const { low, high } = wilson(count, games);
  const interval = [low, high].map((bound) => (bound * scale).toFixed(digits)).join(' to ');
  return [(scale * count) / games, `${unit}, 95% interval ${interval}`];
}

export function reportShare(
  name: string,
  count: number,
  games: number,
  goal: { atLeast: number } | { atMost: number },
  fairShareOf?: number,
): void {
  target(name, ...shareOf(count, games, fairShareOf), goal);
}
