export { type Deduction, verdictsOf } from './cards-sheet.js';

export const PACK_NAMES = [
  { pack: 'suspects', title: 'Suspects', one: 'Suspect' },
  { pack: 'weapons', title: 'Weapons', one: 'Weapon' },
  { pack: 'rooms', title: 'Rooms', one: 'Room' },
] as const;
