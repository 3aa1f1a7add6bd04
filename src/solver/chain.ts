import { at } from '../core/lists.js';
import { PACKS } from '../edition/limits.js';
import { list, type Message, sentences } from '../i18n/message.js';
import type { Evidence } from './answers.js';
import { type Claim, mentions, type Prover } from './prover.js';
import { playerIn } from './references.js';
import { conclusionOf, statementsOf } from './statements.js';
import { proofWords } from './words.js';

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

/** The rule that carries a step from what is known to its claim, where that is not plain to see. */
function bridge(prover: Prover, known: readonly Evidence[], { card, owner, holds }: Claim): Message | null {
  const { notes } = prover;
  const used = prover.grounds(known, { card, owner, holds });
  const pack = at(PACKS, prover.packOf(card));
  if (used.length > 0 && used.every((piece) => mentions(piece, card))) {
    const byElimination = holds && used.every((piece) => piece.kind === 'lacks');
    return byElimination ? proofWords.nobodyElse() : null;
  }
  if (owner === 'envelope') {
    if (used.some((piece) => piece.kind === 'notSolution') && used.length <= 3) return null;
    const placed = used.every(
      (piece) => 'card' in piece && piece.kind !== 'lacks' && prover.packOf(piece.card) === prover.packOf(card),
    );
    if (placed) return holds ? proofWords.lastOfPack({ pack }) : proofWords.oneOfPack({ pack });
  } else if (used.every((piece) => 'owner' in piece && piece.owner === owner && piece.kind !== 'lacks') && !holds) {
    return proofWords.handFull({ who: playerIn(notes, owner), size: at(notes.players, owner).cards });
  }
  const shown = used.filter((piece) => piece.kind === 'holdsOneOf');
  const others = shown.length === 1 ? at(shown, 0).cards : [];
  if (others.includes(card) && used.every((piece) => others.some((other) => mentions(piece, other)))) return null;
  const sizes = notes.players.map(({ cards }, seat) =>
    proofWords.handSize({ who: playerIn(notes, seat), size: cards }),
  );
  return proofWords.handSizes({ sizes: list(sizes, 'commas') });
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
    const rule = bridge(prover, [...concluded, ...evidence], claim);
    concluded.push(asEvidence(claim));
    const obvious = evidence.length === 1 && evidence[0]?.source === 'hand' && claim.owner === prover.notes.me;
    return sentences(...reasons, rule, !obvious && conclusionOf(prover.notes, claim));
  });
}
