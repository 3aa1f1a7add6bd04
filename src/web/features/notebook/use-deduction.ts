import { useMemo } from 'react';
import type { HelpLevel } from '../../../protocol/table.js';
import type { CardOdds, CardVerdicts, Verdict } from '../../../solver/answers.js';
import type { Notes } from '../../../solver/notes.js';
import type { Deduction } from './cards-sheet.js';
import { useSolver } from './use-solver.js';

export interface Deducing {
  /** Null below the logic level, before the first answer, and for notes that no deal fits. */
  readonly deduction: Deduction | null;
  readonly pending: boolean;
  readonly failed: boolean;
}

function verdictOf(chance: number): Verdict {
  if (chance === 0) return 'no';
  return chance === 1 ? 'yes' : 'open';
}

function verdictsIn({ card, envelope, hands, faceDown }: CardOdds): CardVerdicts {
  return {
    card,
    envelope: verdictOf(envelope),
    hands: hands.map(verdictOf),
    ...(faceDown !== undefined && { faceDown: verdictOf(faceDown) }),
  };
}

export function useDeduction(notes: Notes, level: HelpLevel): Deducing {
  const logic = useSolver(level === 'logic' ? { ask: 'certainties', notes } : null);
  const odds = useSolver(level === 'odds' ? { ask: 'solve', notes } : null);
  const deduction = useMemo((): Deduction | null => {
    if (odds.answer?.ok) {
      const { value } = odds.answer;
      return { verdicts: value.cards.map(verdictsIn), odds: value, complete: value.exact };
    }
    if (!logic.answer?.ok) return null;
    return { verdicts: logic.answer.value.cards, odds: null, complete: logic.answer.value.complete };
  }, [logic.answer, odds.answer]);
  const { pending, failed } = level === 'odds' ? odds : logic;
  return { deduction, pending, failed };
}
