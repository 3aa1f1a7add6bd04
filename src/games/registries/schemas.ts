import type { z } from 'zod';
import type { Outcome } from '../../core/refusal.js';
import type { GameName } from '../../edition/edition.js';
import type { MoveForm } from '../../engine/move-forms.js';
import { CLOU_SCHEMAS } from '../clou/rules/schemas.js';
import { CTHLUEDO_SCHEMAS } from '../cthluedo/rules/schemas.js';
import type { Rules } from './types.js';

/** How a stranger's data for a game is checked. These are apart from its rules, so that playing it does not load zod. */
export interface Schemas {
  readonly houseRules: z.ZodType<Rules> & { readonly shape: object };
  readonly moves: readonly MoveForm[];
  /** The form of a move that its `type` is not enough to find. Null for any other. */
  formOf?(move: Record<string, unknown>): Outcome<MoveForm> | null;
}

export const SCHEMAS: Readonly<Record<GameName, Schemas>> = { clou: CLOU_SCHEMAS, cthluedo: CTHLUEDO_SCHEMAS };
