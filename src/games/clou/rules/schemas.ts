import { z } from 'zod';
import {
  byChance,
  bySeat,
  NAME,
  NAMES,
  namesByName,
  SEAT,
  WALK_FORMS,
  WEAPON_ROOMS,
} from '../../../engine/move-forms.js';
import type { Schemas } from '../../registries/schemas.js';

const CARD_DEAL = {
  first: SEAT,
  solution: z.tuple([NAME, NAME, NAME]),
  hands: z.array(NAMES).max(100),
  faceDown: namesByName('must give a card for each room').exactOptional(),
  faceUp: NAMES.exactOptional(),
};

export const CLOU_SCHEMAS: Schemas = {
  houseRules: z
    .object({
      accuseAfterDisproof: z.boolean(),
      suggestWhenSummoned: z.boolean(),
      noBoard: z.boolean(),
      everyoneShows: z.boolean(),
      faceDown: z.int().min(0),
      evenHands: z.boolean(),
    })
    .partial(),
  moves: [
    byChance('setup', CARD_DEAL),
    byChance('setup', { starts: NAMES, weapons: WEAPON_ROOMS, ...CARD_DEAL }),
    ...WALK_FORMS,
    bySeat('passage', {}),
    bySeat('suggest', { suspect: NAME, weapon: NAME, room: NAME.exactOptional() }),
    bySeat('show', { card: NAME }),
    bySeat('accuse', { suspect: NAME, weapon: NAME, room: NAME }),
  ],
};
