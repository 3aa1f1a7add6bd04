import type { Choice, WholeFace } from '../../edition/looks/face.js';
import { luminance, mix } from '../colour.js';
import type { Tone } from './layers.js';

/** How a game's portraits are lit and inked. */
export interface PortraitStyle {
  readonly ink: string;
  /** The colour of the light, and how far it tints all that it falls on. */
  readonly light: readonly [string, number];
  /** The colour of shade on skin, and its depth. */
  readonly shade: readonly [string, number];
  /** Every part is inked round, and shade is hatched. Otherwise only the silhouette is inked. */
  readonly engraved: boolean;
}

export const POSTER: PortraitStyle = {
  ink: '#17191d',
  light: ['#ffc861', 0.04],
  shade: ['#7a2a22', 0.24],
  engraved: false,
};

export const SKINS: Readonly<Record<Choice<'skin'>, string>> = {
  pale: '#fbe6d8',
  fair: '#f6cfae',
  ruddy: '#eeab8c',
  golden: '#ebbd85',
  tan: '#d99e6c',
  olive: '#c29a66',
  brown: '#a86b42',
  dark: '#7b4a30',
  ashen: '#cfcbc4',
  green: '#9dbb9a',
};

export const HAIR_COLOURS: Readonly<Record<Choice<'hairColour'>, string>> = {
  black: '#26242e',
  brown: '#5a3822',
  auburn: '#8a3420',
  ginger: '#d1662a',
  blond: '#e5b94e',
  platinum: '#f8e9bd',
  grey: '#a5a8b0',
  white: '#efeeea',
  violet: '#6d46a8',
};

export function tonesFor(face: WholeFace, colour: string, style: PortraitStyle): Record<Tone, string> {
  const { ink } = style;
  const lit = (tone: string): string => mix(tone, ...style.light);
  const [skin, hair] = [lit(SKINS[face.skin]), lit(HAIR_COLOURS[face.hairColour])];
  const shade = mix(mix(skin, ...style.shade), ink, luminance(skin) < 0.2 ? 0.18 : 0);
  const cloth = mix(colour, ink, luminance(colour) < 0.08 ? 0 : 0.3);
  return {
    skin,
    shade,
    crease: mix(shade, ink, 0.48),
    flush: mix(skin, '#e0443c', 0.4),
    hair,
    hairDark: mix(hair, mix(style.shade[0], ink, 0.5), 0.3),
    hairLight: mix(hair, '#ffffff', luminance(hair) < 0.1 ? 0.2 : 0.45),
    brow: mix(hair, ink, 0.45),
    cloth,
    clothDark: mix(cloth, ink, 0.4),
    colour,
    colourDark: mix(colour, ink, 0.32),
    ink,
    coal: mix(ink, '#8890a8', 0.2),
    white: lit('#fffdf6'),
    linen: lit('#e3d9c2'),
    steel: lit('#939ca8'),
    gold: lit('#e9b23c'),
    wood: lit('#96643a'),
    red: lit('#c92a35'),
    glass: lit('#bfe3ea'),
    glow: '#ffe98f',
  };
}
