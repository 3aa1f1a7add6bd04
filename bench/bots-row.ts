import { wilson } from '../src/lab/interval.js';
import { target } from './support.js';

/** One line of `npm run bench:bots`. */
export interface Row {
  /** What selects it on the command line. */
  readonly name: string;
  readonly title: string;
  run(games: number, seed: number): Promise<void>;
}

/** Prints a share of the games with its 95% interval, as a percentage or, given the players, in fair shares. */
export function reportShare(
  name: string,
  count: number,
  games: number,
  goal: { atLeast: number } | { atMost: number },
  fairShareOf?: number,
): void {
  const [scale, unit, digits] = fairShareOf ? [fairShareOf, 'fair shares', 2] : [100, '%', 1];
  const { low, high } = wilson(count, games);
  const interval = [low, high].map((bound) => (bound * scale).toFixed(digits)).join(' to ');
  target(name, (scale * count) / games, `${unit}, 95% interval ${interval}`, goal);
}
