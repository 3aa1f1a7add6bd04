import type { GameName } from '../edition/edition.js';
import { BLACK, mix, WHITE } from './colour.js';

export interface Theme {
  readonly game: GameName;
  /** Black lines on white, with no washes or shadows. */
  readonly inkSaver: boolean;
  readonly ink: string;
  readonly paper: string;
  /** A dark ground, and what is drawn on it. To save ink the two change places. */
  readonly ground: string;
  readonly onGround: string;
  readonly accent: string;
  readonly lamp: string;
  readonly blood: string;
  readonly corridor: string;
}

const COLOURS = {
  clou: { ink: '#17191d', paper: '#f4f1e8', accent: '#f2a93b', lamp: '#ffc861', blood: '#d8432f', corridor: '#565b64' },
  cthluedo: {
    ink: '#0d1620',
    paper: '#eadfc3',
    accent: '#58b09c',
    lamp: '#f5d98a',
    blood: '#9c2f2f',
    corridor: '#465e69',
  },
};

const PLAIN = { ink: BLACK, paper: WHITE, accent: BLACK, lamp: WHITE, blood: BLACK, corridor: WHITE };

export function themeOf(game: GameName, inkSaver = false): Theme {
  if (inkSaver) return { game, inkSaver, ...PLAIN, ground: WHITE, onGround: BLACK };
  const colours = COLOURS[game];
  return { game, inkSaver, ...colours, ground: colours.ink, onGround: colours.paper };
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
  const floor = mix(colour, ink, theme.game === 'clou' ? 0.16 : 0.26);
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
