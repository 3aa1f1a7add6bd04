import { BLACK, mix, WHITE } from './colour.js';
import type { Face } from './shapes.js';

/** A game's colours and lettering. */
export interface Palette {
  /** For titles and names. */
  readonly face: Face;
  readonly ink: string;
  readonly paper: string;
  readonly accent: string;
  readonly lamp: string;
  readonly blood: string;
  readonly corridor: string;
  /** The share of ink in a room's floor. */
  readonly floorShade: number;
}

/** A palette as one drawing uses it. */
export interface Theme extends Palette {
  /** Black lines on white, with no washes or shadows. */
  readonly inkSaver: boolean;
  /** A dark ground, and what is drawn on it. To save ink the two change places. */
  readonly ground: string;
  readonly onGround: string;
}

const PLAIN = { ink: BLACK, paper: WHITE, accent: BLACK, lamp: WHITE, blood: BLACK, corridor: WHITE };

export function themeOf(palette: Palette, inkSaver = false): Theme {
  if (inkSaver) return { ...palette, ...PLAIN, inkSaver, ground: WHITE, onGround: BLACK };
  return { ...palette, inkSaver, ground: palette.ink, onGround: palette.paper };
}

/** What one room is painted with, all mixed from its own colour so that pieces stand out against it. */
export interface Tones {
  readonly line: string;
  readonly dark: string;
  readonly floor: string;
  readonly grain: string;
  readonly mid: string;
  readonly light: string;
  readonly pale: string;
  readonly wood: string;
  readonly metal: string;
  readonly leaf: string;
  readonly red: string;
  readonly lamp: string;
}

export function tonesOf(theme: Theme, colour: string): Tones {
  const { ink, paper, inkSaver } = theme;
  const paint = (tone: string): string => (inkSaver ? WHITE : tone);
  const local = (tone: string): string => paint(mix(tone, colour, 0.2));
  const floor = mix(colour, ink, theme.floorShade);
  return {
    line: inkSaver ? '#666666' : mix(colour, ink, 0.86),
    grain: paint(mix(floor, ink, 0.26)),
    floor: paint(floor),
    dark: paint(mix(colour, ink, 0.66)),
    mid: paint(mix(colour, paper, 0.16)),
    light: paint(mix(colour, paper, 0.5)),
    pale: paint(mix(colour, paper, 0.86)),
    wood: local('#a9743f'),
    metal: local('#8b939c'),
    leaf: local('#3f8a55'),
    red: local('#c03d30'),
    lamp: theme.lamp,
  };
}
