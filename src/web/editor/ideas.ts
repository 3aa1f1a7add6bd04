import type { GameName } from '../../edition/edition.js';
import type { Pack } from '../../edition/limits.js';

/** Ready-made weapons and rooms, since most people arrive with only a list of friends. */
export interface Setting extends Readonly<Record<Exclude<Pack, 'suspects'>, readonly string[]>> {
  readonly label: string;
}

export const SETTINGS: readonly Setting[] = [
  {
    label: 'An office',
    weapons: ['Stapler', 'Cold Coffee', 'Lanyard', 'Keyboard', 'Office Chair', 'Spreadsheet'],
    rooms: ['Lobby', 'Kitchen', 'Boardroom', 'Archive', 'Server Room', 'Roof'],
  },
  {
    label: 'A home',
    weapons: ['Rolling Pin', 'TV Remote', 'Stray Lego', 'Fruitcake', 'Vacuum Cleaner', 'Slippers'],
    rooms: ['Kitchen', 'Living Room', 'Bathroom', 'Attic', 'Garden', 'Garage'],
  },
  {
    label: 'A school',
    weapons: ['Ruler', 'Homework', 'Trombone', 'Dictionary', 'Football', 'Scissors'],
    rooms: ['Classroom', 'Library', 'Gym', 'Canteen', 'Science Lab', 'Playground'],
  },
];

export const EXAMPLES: Readonly<Record<GameName, Readonly<Record<Pack | 'victim', string>>>> = {
  clou: {
    victim: 'The Auditor',
    suspects: 'Priya\nOld Tom\nWen\n…',
    weapons: 'Stapler\nLanyard\n…',
    rooms: 'Lobby\nKitchen\n…',
  },
  cthluedo: {
    victim: 'The Caretaker',
    suspects: 'Priya\nOld Tom\nWen\n…',
    weapons: 'Candle\nOld Book\n…',
    rooms: 'Cellar\nChapel\n…',
  },
};
