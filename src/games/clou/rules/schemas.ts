import { z } from 'zod';
import { byChance, bySeat, NAME, NAMES, SEAT, WALK_FORMS, WEAPON_ROOMS } from '../../../engine/move-forms.js';
import type { Schemas } from '../../registries/schemas.js';

export const CLOU_SCHEMAS: Schemas = {
  houseRules: z.object({ accuseAfterDisproof: z.boolean(), suggestWhenSummoned: z.boolean() }).partial(),
  moves: [
    byChance('setup', {
      first: SEAT,
      starts: NAMES,
      weapons: WEAPON_ROOMS,
      solution: z.tuple([NAME, NAME, NAME]),
      hands: z.array(NAMES).max(100),
    }),
    ...WALK_FORMS,
    bySeat('passage', {}),
    bySeat('suggest', { suspect: NAME, weapon: NAME }),
    bySeat('show', { card: NAME }),
    bySeat('accuse', { suspect: NAME, weapon: NAME, room: NAME }),
  ],
};
