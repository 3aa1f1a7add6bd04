import { english } from '../i18n/format.js';
import type { Evidence, Explanation } from './answers.js';
import { proofOf } from './chain.js';
import { evidenceOf } from './evidence.js';
import { shortest } from './needed.js';
import type { Notes, Place } from './notes.js';
import { type Claim, mentions, Prover } from './prover.js';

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

/** Why a cell is certain. Null if it is not, or if the notes contradict each other. */
export function explain(notes: Notes, card: string, owner: Place): Explanation | null {
  const prover = new Prover(notes);
  const all = evidenceOf(notes);
  const [claim, opposite] = [true, false]
    .map((holds) => ({ card, owner, holds }))
    .filter((one) => prover.proves(all, one));
  if (!claim || opposite) return null;
  prover.gaveUp = false;
  const chosen = shortest(preferences(prover, all, claim).map((ordered) => prover.grounds(ordered, claim)));
  const minimal = !prover.gaveUp;
  const evidence = all.filter((piece) => chosen.includes(piece));
  const turns = new Set(
    evidence.flatMap(({ source }) => (typeof source !== 'string' && 'turn' in source ? [source.turn] : [])),
  );
  const proof = proofOf(prover, evidence, claim);
  const steps = proof.map((step) => english(step, notes.me));
  return { holds: claim.holds, steps, proof, evidence, turns: [...turns], minimal };
}
