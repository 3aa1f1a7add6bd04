import type { Traits } from '../registries/traits.js';

export const CLOU: Traits = {
  title: 'Clou',
  displayFace: 'condensed',
  minSeats: 2,
  hasPassages: true,
  hasSuggestions: true,
  startsInCentre: false,
  weaponPerRoom: false,
  arranged: true,
  usualRules: {},
};
