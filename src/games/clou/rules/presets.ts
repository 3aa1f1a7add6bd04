import type { ClouHouseRules } from './types.js';

const CLASSIC = { accuseAfterDisproof: true, suggestWhenSummoned: true, evenHands: true };

/** The house rules of each way to play that has a name. Junior also has an edition of its own. */
export const PRESET_RULES = {
  written: {},
  classic: CLASSIC,
  quick: { noBoard: true, accuseAfterDisproof: true },
  // Without even hands the first player's extra card decides too many games.
  two: { faceDown: 4, evenHands: true },
  junior: CLASSIC,
} as const satisfies Record<string, ClouHouseRules>;
