import { letterOf } from '../../../board/board.js';
import type { Edition } from '../../../edition/edition.js';
import { DOOR } from './paint.js';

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
    { symbol: '.', label: 'Corridor', colour: SQUARE },
    { symbol: DOOR, label: 'Door', colour: SQUARE },
    { symbol: '#', label: 'Wall', colour: '#14161a' },
    { symbol: '*', label: 'Centre', colour: '#454b57' },
    ...rooms.map(({ name, colour }, room) => ({ symbol: letterOf(room), label: name, colour })),
  ];
}

/** How a symbol on the map is named and coloured. A door has its room's colour. */
export function meaningOf(symbol: string, brushes: readonly Brush[]): Brush {
  const brush = brushes.find((one) => one.symbol === symbol.toUpperCase());
  if (!brush) return { symbol, label: 'Not a room', colour: STRANGE };
  return brush.symbol === symbol ? brush : { ...brush, symbol, label: `Door of ${brush.label}` };
}
