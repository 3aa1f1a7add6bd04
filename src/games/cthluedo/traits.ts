import type { Traits } from '../registries/traits.js';
import { THE_WILD_HUNT } from './rules/types.js';

export const CTHLUEDO: Traits = {
  title: 'Cthluedo',
  displayFace: 'smallCaps',
  minSeats: 3,
  hasPassages: false,
  hasSuggestions: false,
  startsInCentre: true,
  weaponPerRoom: true,
  arranged: false,
  usualRules: THE_WILD_HUNT,
};
