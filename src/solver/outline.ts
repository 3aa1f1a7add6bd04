import { at, range } from '../core/lists.js';
import { list, type Message } from '../i18n/message.js';
import type { Evidence, Reason } from './answers.js';
import type { Notes } from './notes.js';
import { cardsInSentence, playerIn } from './references.js';
import { cardsIn, grouped } from './statements.js';
import { proofWords } from './words.js';

const MOST_STEPS = 4;

/** A reason, and what it gives the claim above it. */
export interface Step {
  readonly reason: Reason;
  readonly evidence: readonly Evidence[];
}

export function cellsOf(piece: Evidence): Reason['cells'] {
  return cardsIn(piece).map((card) => ({ card, owner: 'owner' in piece ? piece.owner : 'envelope' }));
}

/** There are four of these, so steps can always be gathered into four. */
function kindOf({ evidence }: Step): Exclude<Evidence['kind'], 'faceUp'> {
  const { kind } = at(evidence, 0);
  return kind === 'faceUp' ? 'holds' : kind;
}

function summaryOf(notes: Notes, steps: readonly Step[]): Message {
  const cells = steps.flatMap(({ evidence }) => evidence.flatMap(cellsOf));
  const names = [...new Set(cells.map(({ card }) => card))];
  const owners = [...new Set(cells.map(({ owner }) => owner))];
  const players = owners.flatMap((owner) => (typeof owner === 'number' ? playerIn(notes, owner) : []));
  const who = owners.length === 1 ? players[0] : undefined;
  const [cards, anyCard] = [cardsInSentence(names), cardsInSentence(names, 'or')];
  switch (kindOf(at(steps, 0))) {
    case 'holds':
      return who ? proofWords.has({ who, card: cards }) : proofWords.allPlaced({ cards });
    case 'holdsOneOf':
      return proofWords.allShown({ players: list(players) });
    case 'notSolution':
      return proofWords.allAccused({ count: steps.length });
    case 'lacks':
      if (who) return proofWords.lacks({ who, card: anyCard });
      if (owners.every((owner) => owner === 'envelope')) return proofWords.noneInEnvelope({ cards: anyCard });
      if (names.length > 1 || players.length < owners.length) return proofWords.someRuledOut({ cards });
      return proofWords.noneHas({ players: list(players, 'or'), card: cards });
  }
}

function gathered(notes: Notes, steps: readonly Step[]): Step {
  if (steps.length === 1) return at(steps, 0);
  const reasons = steps.map(({ reason }) => reason);
  return {
    evidence: steps.flatMap(({ evidence }) => evidence),
    reason: {
      says: summaryOf(notes, steps),
      steps: outlined(notes, steps),
      so: null,
      turns: [...new Set(reasons.flatMap(({ turns }) => turns))].sort((a, b) => a - b),
      cells: reasons.flatMap(({ cells }) => cells),
    },
  };
}

/** Steps of one kind go by their owner if that is few enough, and otherwise in even parts. */
function parted(steps: readonly Step[]): Step[][] {
  const byOwner = grouped(steps, ({ reason }) => reason.cells[0]?.owner);
  if (byOwner.length > 1 && byOwner.length <= MOST_STEPS) return byOwner;
  const parts = Math.min(MOST_STEPS, Math.ceil(steps.length / MOST_STEPS));
  const edge = (part: number): number => Math.ceil((part * steps.length) / parts);
  return range(parts).map((part) => byOwner.flat().slice(edge(part), edge(part + 1)));
}

/** Any number of steps as four at most, by gathering those that are alike under one sentence. */
export function outlined(notes: Notes, steps: readonly Step[]): Reason[] {
  if (steps.length <= MOST_STEPS) return steps.map(({ reason }) => reason);
  const kinds = grouped(steps, kindOf);
  if (kinds.length === 1) return parted(steps).map((part) => gathered(notes, part).reason);
  let excess = steps.length - MOST_STEPS;
  const folded = [...kinds]
    .sort((a, b) => b.length - a.length)
    .filter(({ length }) => {
      const isNeeded = excess > 0;
      excess -= length - 1;
      return isNeeded;
    });
  return kinds.flatMap((kind) => (folded.includes(kind) ? [gathered(notes, kind)] : kind)).map(({ reason }) => reason);
}
