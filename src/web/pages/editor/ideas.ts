import type { GameName } from '../../../edition/edition.js';
import type { Pack } from '../../../edition/limits.js';
import { cardsOf, type Draft } from './draft.js';
import { retype } from './retype.js';

/** Ready-made weapons and rooms, since most people arrive with only a list of friends. */
interface Setting extends Readonly<Record<Exclude<Pack, 'suspects'>, readonly string[]>> {
  readonly label: string;
}

export const SETTINGS: readonly Setting[] = [
  {
    label: 'An office',
    weapons: [
      'Stapler',
      'Cold Coffee',
      'Lanyard',
      'Keyboard',
      'Office Chair',
      'Spreadsheet',
      'Stale Doughnut',
      'Fire Extinguisher',
    ],
    rooms: ['Lobby', 'Kitchen', 'Boardroom', 'Archive', 'Server Room', 'Roof', 'Car Park', 'Mailroom'],
  },
  {
    label: 'A home',
    weapons: [
      'Rolling Pin',
      'TV Remote',
      'Stray Lego',
      'Fruitcake',
      'Vacuum Cleaner',
      'Slippers',
      'Frying Pan',
      'Teapot',
    ],
    rooms: ['Kitchen', 'Living Room', 'Bathroom', 'Attic', 'Garden', 'Garage', 'Bedroom', 'Shed'],
  },
  {
    label: 'A school',
    weapons: ['Ruler', 'Homework', 'Trombone', 'Dictionary', 'Football', 'Scissors', 'Globe', 'Whistle'],
    rooms: ['Classroom', 'Library', 'Gym', 'Canteen', 'Science Lab', 'Playground', 'Art Room', 'Staffroom'],
  },
];

const FEWEST_BORROWED = 6;

/** The lists that are empty or were borrowed. What was typed is left alone. */
export function openToIdeas(draft: Draft): ('weapons' | 'rooms')[] {
  return (['weapons', 'rooms'] as const).filter((pack) =>
    SETTINGS.some((setting) => cardsOf(draft, pack).every(({ name }, index) => name === setting[pack][index])),
  );
}

/** A table seats no more than there are rooms, so a larger cast gets more. Cthluedo's two lists must be as long. */
export function withSetting(draft: Draft, setting: Setting): Draft {
  const open = openToIdeas(draft);
  const own = (['weapons', 'rooms'] as const).find((pack) => !open.includes(pack));
  const enough = Math.max(FEWEST_BORROWED, cardsOf(draft, 'suspects').length);
  const count = own && draft.game === 'cthluedo' ? cardsOf(draft, own).length : enough;
  return open.reduce((next, pack) => retype(next, pack, setting[pack].slice(0, count).join('\n')), draft);
}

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
