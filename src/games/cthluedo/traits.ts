import type { Traits } from '../registries/traits.js';
import { THE_STARS_ARE_RIGHT } from './rules/types.js';

export const CTHLUEDO: Traits = {
  title: 'Cthluedo',
  displayFace: 'smallCaps',
  minSeats: 3,
  hasPassages: false,
  hasSuggestions: false,
  startsInCentre: true,
  weaponPerRoom: true,
  arranged: false,
  usualRules: THE_STARS_ARE_RIGHT,
};
