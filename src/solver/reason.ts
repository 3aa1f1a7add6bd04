import { at } from '../core/lists.js';
import { sentences } from '../i18n/message.js';
import type { Evidence, Reason } from './answers.js';
import { turnsIn } from './evidence.js';
import { ownersIn, type Place } from './notes.js';
import { cellsOf, outlined, type Step } from './outline.js';
import { type Claim, mentions, type Prover } from './prover.js';
import { ruleFor } from './rule.js';
import { conclusionOf, groupedStatements, statementOf } from './statements.js';

/** Something proved on the way, which can stand in for its grounds. */
interface Lemma {
  readonly claim: Claim;
  readonly grounds: readonly Evidence[];
  readonly piece: Evidence;
}

/** What a person would cross off on the way: the card's other owners, the rest of its pack, the rest of a suggestion. */
function crossings(prover: Prover, evidence: readonly Evidence[], goal: Claim): Claim[] {
  if (!goal.holds) return [];
  const lacks = (card: string, owner: Place): Claim => ({ card, owner, holds: false });
  const isRival = (card: string): boolean =>
    goal.owner === 'envelope'
      ? prover.packOf(card) === prover.packOf(goal.card)
      : evidence.some(
          (piece) =>
            piece.kind === 'holdsOneOf' &&
            piece.owner === goal.owner &&
            mentions(piece, goal.card) &&
            mentions(piece, card),
        );
  return [
    ...ownersIn(prover.notes).map((owner) => lacks(goal.card, owner)),
    ...prover.numbering.cards.filter(isRival).map((card) => lacks(card, goal.owner)),
  ].filter((claim) => prover.proves(evidence, claim));
}

/** The longest strides first. Each rests on less than the goal does, or places a card, so no reason goes in a circle. */
function lemmasFor(prover: Prover, evidence: readonly Evidence[], goal: Claim): Lemma[] {
  const placed = prover.settledBy(evidence).filter(({ card }) => card !== goal.card || !goal.holds);
  const crossed = crossings(prover, evidence, goal).filter(({ card }) => !placed.some((claim) => claim.card === card));
  return [...placed, ...crossed]
    .map((claim): Lemma => {
      const { card, owner, holds } = claim;
      const piece: Evidence = { source: 'hand', kind: holds ? 'holds' : 'lacks', owner, card };
      return { claim, grounds: prover.grounds(evidence, claim), piece };
    })
    .filter(
      ({ claim, grounds }) => grounds.length > 1 && (grounds.length < evidence.length || (claim.holds && !goal.holds)),
    )
    .sort((a, b) => b.grounds.length - a.grounds.length);
}

/** Evidence that forces a claim, and has no needless piece, as a few steps that each have reasons of their own. */
export function reasonFor(prover: Prover, evidence: readonly Evidence[], goal: Claim): Reason {
  const { notes } = prover;
  const lemmas = evidence.length > 1 ? lemmasFor(prover, evidence, goal) : [];
  const used = prover.grounds([...lemmas.map(({ piece }) => piece), ...evidence], goal);
  const proved = lemmas
    .filter(({ piece }) => used.includes(piece))
    .map(({ claim, grounds, piece }): Step => ({ reason: reasonFor(prover, grounds, claim), evidence: [piece] }));
  const noted = groupedStatements(
    notes,
    evidence.filter((piece) => used.includes(piece)),
  ).map(
    ({ says, evidence: own }): Step => ({
      reason: { says, steps: [], so: null, turns: turnsIn(own), cells: own.flatMap(cellsOf) },
      evidence: own,
    }),
  );
  const isVague = (step: Step): number => Number('cards' in at(step.evidence, 0));
  const steps = outlined(
    notes,
    [...noted, ...proved].sort((a, b) => isVague(b) - isVague(a)),
  );
  return {
    says: statementOf(notes, goal),
    steps,
    so: sentences(ruleFor(prover, used, goal), conclusionOf(notes, goal)),
    turns: turnsIn(evidence),
    cells: [{ card: goal.card, owner: goal.owner }],
  };
}
