import type { Game } from '../../core/game.js';
import type { Refused } from '../../core/refusal.js';
import type { Edition, GameName } from '../../edition/edition.js';
import type { Setup } from '../../engine/setup.js';
import * as clouCaution from '../clou/rules/caution.js';
import { createClou, isClouMove } from '../clou/rules/game.js';
import { refuseRules } from '../clou/rules/house-rules.js';
import * as cthluedoCaution from '../cthluedo/rules/caution.js';
import { createCthluedo, isCthluedoMove } from '../cthluedo/rules/game.js';
import type { GameEvent, Move, Option, Rules, Secrets, View } from './types.js';

export type AnyGame = Game<unknown, Move, Option, View, GameEvent, Secrets>;

/** What a referee asks of a game. It is only ever given options of its own, and moves that it `owns`. */
export interface GameRules {
  create(setup: Setup): AnyGame;
  owns(move: Move): boolean;
  /** Why so many cannot play an edition by these house rules; null if they can. */
  refuseRules?(edition: Edition, rules: Rules, players: number): Refused | null;
  /** A player could live with having this done for them. */
  isCautious(option: Option): boolean;
}

export const RULES: Readonly<Record<GameName, GameRules>> = {
  clou: { create: createClou, owns: isClouMove, refuseRules, isCautious: clouCaution.isCautious },
  cthluedo: { create: createCthluedo, owns: isCthluedoMove, isCautious: cthluedoCaution.isCautious },
};
