import { at } from '../core/lists.js';
import { type Message, sentences } from '../i18n/message.js';
import type { Evidence } from './answers.js';
import type { Claim, Prover } from './prover.js';
import { ruleFor } from './rule.js';
import { conclusionOf, statementsOf } from './statements.js';

interface Step {
  readonly claim: Claim;
  readonly evidence: readonly Evidence[];
}

/** Conclusions on the way, simplest first: cards whose owner follows from only a part of the evidence. */
function stepsTowards(prover: Prover, evidence: readonly Evidence[], goal: Claim): Step[] {
  const steps = prover
    .settledBy(evidence)
    .filter(({ card }) => card !== goal.card || !goal.holds)
    .filter(({ card }) => !evidence.some((piece) => piece.kind === 'holds' && piece.card === card))
    .map((claim) => ({ claim, evidence: prover.grounds(evidence, claim) }))
    .sort((a, b) => a.evidence.length - b.evidence.length);
  const conclusions = steps.map(({ claim }) => asEvidence(claim));
  // Working back from the goal, a step is kept only if a later one rests on its conclusion.
  const wanted = new Set(prover.grounds([...conclusions, ...evidence], goal));
  const chain: Step[] = [{ claim: goal, evidence }];
  for (const [index, step] of [...steps.entries()].reverse()) {
    if (!wanted.has(at(conclusions, index))) continue;
    for (const piece of prover.grounds([...conclusions.slice(0, index), ...step.evidence], step.claim))
      wanted.add(piece);
    chain.unshift(step);
  }
  return chain;
}

function asEvidence({ card, owner }: Claim): Evidence {
  return { source: 'hand', kind: 'holds', owner, card };
}

/** Evidence that forces a claim, told as steps that each reach one conclusion. */
export function proofOf(prover: Prover, cited: readonly Evidence[], goal: Claim): Message[] {
  const said = new Set<Evidence>();
  const concluded: Evidence[] = [];
  return stepsTowards(prover, cited, goal).map(({ claim, evidence }) => {
    const fresh = evidence
      .filter((piece) => !said.has(piece))
      .sort((a, b) => Number('cards' in b) - Number('cards' in a));
    for (const piece of fresh) said.add(piece);
    const reasons = statementsOf(prover.notes, fresh);
    const rule = ruleFor(prover, prover.grounds([...concluded, ...evidence], claim), claim);
    concluded.push(asEvidence(claim));
    const obvious = evidence.length === 1 && evidence[0]?.source === 'hand' && claim.owner === prover.notes.me;
    return sentences(...reasons, rule, !obvious && conclusionOf(prover.notes, claim));
  });
}
