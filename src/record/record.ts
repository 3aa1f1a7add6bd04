import { type Outcome, type Refusal, type Refused, reasonOf, refuse } from '../core/refusal.js';
import type { Setup } from '../engine/setup.js';
import type { Move } from '../games/registries/types.js';
import { type Position, startPosition } from './position.js';
import { playWords } from './words.js';

export const RECORD_FORMAT = 1;

/** A whole game, secrets included. It may stop anywhere. */
export interface GameRecord extends Setup {
  readonly format: typeof RECORD_FORMAT;
  readonly moves: readonly Move[];
}

export function recordOf({ edition, rules, seats }: Setup, moves: readonly Move[]): GameRecord {
  return { format: RECORD_FORMAT, edition, rules, seats, moves };
}

export function refuseMoveNumber(index: number, refusal: Refusal): Refused {
  const reason = playWords.numbered({ number: index + 1, reason: reasonOf(refusal) });
  return { ok: false, refusal: { ...refusal, ...refuse(refusal.code, reason).refusal } };
}

/** The position after each move in turn. An illegal move gives a refusal that names it, and is the last item. */
export function* replay({ edition, rules, seats, moves }: GameRecord): Generator<Outcome<Position>> {
  let position = startPosition({ edition, rules, seats });
  for (const move of moves) {
    const next = position.play(move);
    if (!next.ok) {
      yield refuseMoveNumber(position.seen, next.refusal);
      return;
    }
    yield next;
    position = next.value;
  }
}

/** The positions of a record as far as it is legal, with the refusal if that is not to its end. */
export function positionsOf(record: GameRecord): { positions: Position[]; fault: Refusal | null } {
  const positions: Position[] = [];
  for (const next of replay(record)) {
    if (!next.ok) return { positions, fault: next.refusal };
    positions.push(next.value);
  }
  return { positions, fault: null };
}
