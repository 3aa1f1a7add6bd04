import { english } from '../i18n/format.js';
import type { Evidence, Explanation, Reason } from './answers.js';
import { proofOf } from './chain.js';
import { evidenceOf, turnsIn } from './evidence.js';
import { needed } from './needed.js';
import type { Notes, Place } from './notes.js';
import { type Claim, mentions, Prover } from './prover.js';
import { reasonFor } from './reason.js';

/** A search keeps what comes early, so it is tried with several ideas of what matters most. */
function preferences(prover: Prover, all: readonly Evidence[], { card, owner }: Claim): Evidence[][] {
  const vague = (piece: Evidence): number =>
    ['holds', 'faceUp', 'lacks', 'holdsOneOf', 'notSolution'].indexOf(piece.kind);
  const sameCard = (piece: Evidence): number => (mentions(piece, card) ? 0 : 10);
  const sameOwner = (piece: Evidence): number => ('owner' in piece && piece.owner === owner ? 0 : 10);
  const samePack = (piece: Evidence): number =>
    'card' in piece && prover.packOf(piece.card) === prover.packOf(card) ? 0 : 10;
  const ranks: ((piece: Evidence) => number)[] = [
    (piece) => sameCard(piece) + vague(piece),
    (piece) => sameOwner(piece) + vague(piece),
    (piece) => samePack(piece) + vague(piece),
    (piece) => Math.min(sameCard(piece), sameOwner(piece), piece.kind === 'holds' ? 0 : 10),
    () => 0,
  ];
  return ranks.map((rank) => [...all].sort((a, b) => rank(a) - rank(b)));
}

/** A reader pays for each piece of evidence, and more for each turn that they must look up. */
function effort(evidence: readonly Evidence[]): number {
  return evidence.length + 2 * turnsIn(evidence).length;
}

/** Evidence with no needless piece, from turns none of which could be left out. */
function fewTurns(prover: Prover, all: readonly Evidence[], claim: Claim): Evidence[] {
  const turnOf = new Map(all.map((piece) => [piece, turnsIn([piece])[0]]));
  const candidates = preferences(prover, all, claim).map((ordered) => {
    const first = prover.grounds(ordered, claim);
    const from = (turns: readonly (number | undefined)[]): Evidence[] =>
      ordered.filter((piece) => turnOf.get(piece) === undefined || turns.includes(turnOf.get(piece)));
    const turns = needed(turnsIn(first), (some) => prover.proves(from(some), claim));
    return turns.length < turnsIn(first).length ? prover.grounds(from(turns), claim) : first;
  });
  return candidates.reduce((best, other) => (effort(other) < effort(best) ? other : best));
}

/** Why a cell is certain. Null if it is not, or if the notes contradict each other. */
export function explain(notes: Notes, card: string, owner: Place): Explanation | null {
  const prover = new Prover(notes);
  const all = evidenceOf(notes);
  const [claim, opposite] = [true, false]
    .map((holds) => ({ card, owner, holds }))
    .filter((one) => prover.proves(all, one));
  if (!claim || opposite) return null;
  prover.gaveUp = false;
  const chosen = fewTurns(prover, all, claim);
  const minimal = !prover.gaveUp;
  const evidence = all.filter((piece) => chosen.includes(piece));
  const proof = proofOf(prover, evidence, claim);
  const steps = proof.map((step) => english(step, notes.me));
  let reason: Reason | undefined;
  return {
    holds: claim.holds,
    steps,
    proof,
    evidence,
    turns: turnsIn(evidence),
    minimal,
    get reason() {
      reason ??= reasonFor(prover, evidence, claim);
      return reason;
    },
  };
}
