import type { Result, Seat } from '../../core/game.js';
import type { GameName } from '../../edition/edition.js';
import type { Setup } from '../../engine/setup.js';
import type { Answer } from '../../protocol/party.js';
import { CLOU_PARTY } from '../clou/party.js';
import { CTHLUEDO_PARTY } from '../cthluedo/party.js';
import type { View } from './types.js';

/** What a party asks of a game. Views are an onlooker's. */
export interface PartyRules<OwnView = View> {
  readonly guessAt: 'solution' | 'winner';
  /** For each part of a guess, the cards or seats to choose from. */
  choices(setup: Setup): readonly (readonly (string | Seat)[])[];
  /** What a guess should have been. Null if the game ended without an answer. */
  answer(view: OwnView, result: Result): Answer | null;
  isOut(view: OwnView, seat: Seat): boolean;
}

export const PARTY_RULES: Readonly<Record<GameName, PartyRules>> = { clou: CLOU_PARTY, cthluedo: CTHLUEDO_PARTY };
