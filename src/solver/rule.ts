import { at } from '../core/lists.js';
import { PACKS } from '../edition/limits.js';
import { list, type Message } from '../i18n/message.js';
import type { Evidence } from './answers.js';
import type { Notes, Place } from './notes.js';
import { type Claim, mentions, type Prover } from './prover.js';
import { playerIn } from './references.js';
import { proofWords } from './words.js';

function handFull(notes: Notes, owner: Exclude<Place, 'envelope'>): Message {
  if (owner === 'faceDown') return proofWords.faceDownFull({ count: notes.faceDown?.count ?? 0 });
  const { cards, perhapsMore } = at(notes.players, owner);
  const who = playerIn(notes, owner);
  return perhapsMore ? proofWords.handFullAtMost({ who, size: cards + 1 }) : proofWords.handFull({ who, size: cards });
}

function handSizes(notes: Notes): Message {
  const sizes = notes.players.map(({ cards: size, perhapsMore }, seat) => {
    const who = playerIn(notes, seat);
    return perhapsMore ? proofWords.handSizeUnsure({ who, size, more: size + 1 }) : proofWords.handSize({ who, size });
  });
  if (notes.faceDown?.count) sizes.push(proofWords.faceDownSize({ count: notes.faceDown.count }));
  return proofWords.handSizes({ sizes: list(sizes, 'commas') });
}

/** The rule that carries a step from what it uses to its claim, where that is not plain to see. */
export function ruleFor(prover: Prover, used: readonly Evidence[], { card, owner, holds }: Claim): Message | null {
  const pack = at(PACKS, prover.packOf(card));
  const onTable = (piece: Evidence): boolean =>
    piece.kind === 'faceUp' || (piece.kind === 'holds' && piece.owner === 'faceDown');
  const own = used.filter((piece) => mentions(piece, card));
  if (own.length > 0 && used.every((piece) => own.includes(piece) || onTable(piece))) {
    if (holds && own.every((piece) => piece.kind === 'lacks')) return proofWords.nobodyElse();
    if (own.length === 1 && used.length === 1) return null;
  }
  if (owner === 'envelope') {
    if (used.some((piece) => piece.kind === 'notSolution') && used.length <= 3) return null;
    const placed = used.every(
      (piece) =>
        'card' in piece &&
        prover.packOf(piece.card) === prover.packOf(card) &&
        (piece.kind !== 'lacks' || piece.owner === 'envelope'),
    );
    if (placed) return holds ? proofWords.lastOfPack({ pack }) : proofWords.oneOfPack({ pack });
  } else if (used.every((piece) => 'owner' in piece && piece.owner === owner && piece.kind !== 'lacks') && !holds) {
    return handFull(prover.notes, owner);
  }
  const shown = used.filter((piece) => piece.kind === 'holdsOneOf');
  const others = shown.length === 1 ? at(shown, 0).cards : [];
  if (others.includes(card) && used.every((piece) => others.some((other) => mentions(piece, other)))) return null;
  if (shown.length === used.length && shown.length === shown[0]?.cards.length && own.length === used.length) {
    if (new Set(shown.flatMap(({ cards }) => cards)).size === shown.length) return proofWords.oneEach();
  }
  return handSizes(prover.notes);
}
