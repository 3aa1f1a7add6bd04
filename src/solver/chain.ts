import { at } from '../core/lists.js';
import type { Evidence } from './answers.js';
import { type Claim, mentions, type Prover } from './prover.js';
import { evidenceInWords, ownerInWords, placeInWords, sentence } from './wording.js';

interface Step {
  readonly claim: Claim;
  readonly evidence: readonly Evidence[];
}

const PACK_NOUNS = ['suspect', 'weapon', 'room'];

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
function bridge(prover: Prover, known: readonly Evidence[], { card, owner, holds }: Claim): string | null {
  const { notes } = prover;
  const used = prover.grounds(known, { card, owner, holds });
  const noun = PACK_NOUNS[prover.packOf(card)];
  if (used.length > 0 && used.every((piece) => mentions(piece, card))) {
    const byElimination = holds && used.every((piece) => piece.kind === 'lacks');
    return byElimination ? 'nobody else can have it' : null;
  }
  if (owner === 'envelope') {
    if (used.some((piece) => piece.kind === 'notSolution') && used.length <= 3) return null;
    const placed = used.every(
      (piece) => 'card' in piece && piece.kind !== 'lacks' && prover.packOf(piece.card) === prover.packOf(card),
    );
    if (placed) return holds ? `no other ${noun} is left` : `the envelope holds only one ${noun}`;
  } else if (used.every((piece) => 'owner' in piece && piece.owner === owner && piece.kind !== 'lacks') && !holds) {
    const size = at(notes.players, owner).cards;
    return `${ownerInWords(notes, owner)} ${owner === notes.me ? 'have' : 'has'} only ${size} ${size === 1 ? 'card' : 'cards'}`;
  }
  const shown = used.filter((piece) => piece.kind === 'holdsOneOf');
  const others = shown.length === 1 ? at(shown, 0).cards : [];
  if (others.includes(card) && used.every((piece) => others.some((other) => mentions(piece, other)))) return null;
  const sizes = notes.players.map((player, seat) => `${ownerInWords(notes, seat)} ${player.cards}`).join(', ');
  return `nothing else fits the hand sizes (${sizes}) with one card of each pack in the envelope`;
}

/** Evidence that forces a claim, told as steps that each reach one conclusion. */
export function chainInWords(prover: Prover, cited: readonly Evidence[], goal: Claim): string[] {
  const said = new Set<Evidence>();
  const concluded: Evidence[] = [];
  return stepsTowards(prover, cited, goal).map(({ claim, evidence }) => {
    const fresh = evidence
      .filter((piece) => !said.has(piece))
      .sort((a, b) => Number('cards' in b) - Number('cards' in a));
    for (const piece of fresh) said.add(piece);
    const reasons = evidenceInWords(prover.notes, fresh);
    const rule = bridge(prover, [...concluded, ...evidence], claim);
    concluded.push(asEvidence(claim));
    const conclusion = `So ${placeInWords(prover.notes, claim.card, claim.owner, claim.holds)}.`;
    const obvious = evidence.length === 1 && evidence[0]?.source === 'hand' && claim.owner === prover.notes.me;
    return [...reasons, ...(rule === null ? [] : [sentence(rule)]), ...(obvious ? [] : [conclusion])].join(' ');
  });
}
