import type { Seat } from '../core/game.js';
import type { Message } from '../i18n/message.js';
import type { Place, Triple } from './notes.js';

/** Where one card may be. A face-up card has all zeros. */
export interface CardOdds {
  readonly card: string;
  readonly envelope: number;
  /** For each player. */
  readonly hands: readonly number[];
  /** Only where cards lie face down. */
  readonly faceDown?: number;
}

export interface Candidate {
  readonly cards: Triple;
  readonly chance: number;
}

export interface Odds {
  /** False marks an estimate. Either way, only a proved cell is exactly 0 or 1. */
  readonly exact: boolean;
  /** How many deals fit the notes. The odds weigh them equally. */
  readonly deals: number;
  /** In the deck's order. */
  readonly cards: readonly CardOdds[];
  /** The likeliest solutions, best first. Unless `solve` was told how many, they are worked out when first read. */
  readonly likeliest: readonly Candidate[];
}

export type Verdict = 'yes' | 'no' | 'open';

export interface CardVerdicts {
  readonly card: string;
  readonly envelope: Verdict;
  /** For each player. */
  readonly hands: readonly Verdict[];
  /** Only where cards lie face down. */
  readonly faceDown?: Verdict;
}

export interface Certainties {
  /** False if a very large deck used up the budget, so that an `open` cell may yet be provable. */
  readonly complete: boolean;
  /** In the deck's order. */
  readonly cards: readonly CardVerdicts[];
  readonly solution: Triple | null;
}

export interface Conflict {
  /** The first turn, or else fact, after which no deal fits; null if the hand and the face-up cards already clash. */
  readonly first: { readonly turn: number } | { readonly fact: number } | null;
  /** Indexes of turns and facts that cannot all be true, though they could be without any one of them. */
  readonly turns: readonly number[];
  readonly facts: readonly number[];
  /** In English, with the notes' `me` as "you". */
  readonly message: string;
  readonly reason: Message;
}

/** Where in the notes something was learnt. `turn` and `fact` are indexes. */
export type Source =
  'hand' | 'faceUp' | 'faceDown' | 'solution' | { readonly turn: number } | { readonly fact: number };

/** The smallest piece of knowledge that can be cited. */
export type Evidence = { readonly source: Source } & (
  | { readonly kind: 'holds'; readonly owner: Place; readonly card: string }
  | { readonly kind: 'faceUp'; readonly card: string }
  | { readonly kind: 'lacks'; readonly owner: Place; readonly card: string }
  | { readonly kind: 'holdsOneOf'; readonly owner: Seat; readonly cards: readonly string[] }
  | { readonly kind: 'notSolution'; readonly cards: Triple }
);

/** A claim, and the few steps that force it. Each step is a reason too, down to what the notes say outright. */
export interface Reason {
  readonly says: Message;
  /** At most four. */
  readonly steps: readonly Reason[];
  /** How the steps give the claim. Null if it only sums them up, or has none. */
  readonly so: Message | null;
  /** Indexes of all the turns that it rests on, in order. */
  readonly turns: readonly number[];
  /** The boxes of the notebook that it speaks of. */
  readonly cells: readonly { readonly card: string; readonly owner: Place }[];
}

export interface Explanation {
  /** Whether the owner has the card or lacks it. */
  readonly holds: boolean;
  /** The chain in plain words. Each step is a few sentences that end in a conclusion; the last answers the question. */
  readonly steps: readonly string[];
  /** `steps` as data, for any reader in any language. In `steps` the reader is the notes' `me`. */
  readonly proof: readonly Message[];
  /** The same in outline. */
  readonly reason: Reason;
  /** With the hand sizes, this forces the conclusion. */
  readonly evidence: readonly Evidence[];
  /** Indexes of the turns cited, in order. */
  readonly turns: readonly number[];
  /** No piece of the evidence is needless. False only if a very large deck used up the budget. */
  readonly minimal: boolean;
}

export interface Advice {
  /** The suggestion; its third card is the room. */
  readonly cards: Triple;
  /** What it is expected to tell about the solution. Each bit halves the doubt. */
  readonly bits: number;
  /** The chance that nobody can disprove it. */
  readonly undisproved: number;
  readonly reason: string;
  /** `reason` as data, for any reader in any language. In `reason` the reader is the notes' `me`. */
  readonly why: Message;
}

export interface Deal {
  readonly solution: Triple;
  readonly hands: readonly (readonly string[])[];
  readonly faceDown?: readonly string[];
}
