import type { Rules } from '../../../../engine/setup.js';
import type { CthluedoView } from '../../rules/types.js';

/** How many rounds ahead a change in the rules is announced, the present one included. */
const NOTICE = 3;

function warning(round: number, last: number, change: string): string[] {
  const left = last - round + 1;
  if (left < 1 || left > NOTICE) return [];
  return [`${left === 1 ? 'After this round' : `In ${left} rounds`}, ${change}.`];
}

/** Warnings of dawn, and of each requirement that the gods are about to drop before it. */
export function omensOf(
  rules: Rules,
  { round, dawn, phase }: Pick<CthluedoView, 'round' | 'dawn' | 'phase'>,
): string[] {
  if (phase === 'over') return [];
  const patience = rules.impatientGods ?? 0;
  const relaxing = (last: number, card: string): string[] =>
    patience > 0 && last < dawn ? warning(round, last, `the ${card} will no longer have to match`) : [];
  return [
    ...relaxing(patience, 'Where'),
    ...relaxing(2 * patience, 'How'),
    ...warning(round, dawn, 'dawn breaks and nobody wins'),
  ];
}
