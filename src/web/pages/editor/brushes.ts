import { letterOf } from '../../../board/board.js';
import type { Edition } from '../../../edition/edition.js';
import { t } from '../../../i18n/format.js';
import { DOOR } from './paint.js';
import { painterWords } from './words.js';

export interface Brush {
  /** The symbol that it paints, or `DOOR`. */
  readonly symbol: string;
  readonly label: string;
  readonly colour: string;
}

const SQUARE = '#e9e1cd';
/** For a symbol that means nothing, which only a file can bring. */
const STRANGE = '#ff5fd2';

export function brushesOf({ rooms }: Edition): Brush[] {
  return [
    { symbol: '.', label: t(painterWords.corridor()), colour: SQUARE },
    { symbol: DOOR, label: t(painterWords.door()), colour: SQUARE },
    { symbol: '#', label: t(painterWords.wall()), colour: '#14161a' },
    { symbol: '*', label: t(painterWords.centre()), colour: '#454b57' },
    ...rooms.map(({ name, colour }, room) => ({ symbol: letterOf(room), label: name, colour })),
  ];
}

/** How a symbol on the map is named and coloured. A door has its room's colour. */
export function meaningOf(symbol: string, brushes: readonly Brush[]): Brush {
  const brush = brushes.find((one) => one.symbol === symbol.toUpperCase());
  if (!brush) return { symbol, label: t(painterWords.notRoom()), colour: STRANGE };
  return brush.symbol === symbol ? brush : { ...brush, symbol, label: t(painterWords.doorOf({ room: brush.label })) };
}
