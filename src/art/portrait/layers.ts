import { oval } from '../outlines.js';

/**
 * Parts are drawn around the bridge of the nose, turned a little to our right and lit from there. Every skull spans
 * -34 to 33 with its crown at -50, so any hair and hat fit any head. The chin is near 48, and the shoulders near 70.
 */
export type Tone =
  | 'skin'
  | 'shade'
  | 'crease'
  | 'flush'
  | 'hair'
  | 'hairDark'
  | 'hairLight'
  | 'brow'
  | 'cloth'
  | 'clothDark'
  | 'colour'
  | 'colourDark'
  | 'ink'
  | 'coal'
  | 'white'
  | 'linen'
  | 'steel'
  | 'gold'
  | 'wood'
  | 'red'
  | 'glass'
  | 'glow';

export interface Layer {
  /** A `solid` belongs to the silhouette and is inked round. A `wash` is light or shade, left out to save ink. */
  readonly kind: 'solid' | 'mark' | 'wash' | 'line';
  readonly tone: Tone;
  /** Path data that begins with an absolute move, so that layers can be joined. */
  readonly d: string;
  readonly weight?: number;
  readonly opacity?: number;
}

export type Layers = readonly Layer[];

export const solid = (tone: Tone, d: string): Layer => ({ kind: 'solid', tone, d });
export const mark = (tone: Tone, d: string): Layer => ({ kind: 'mark', tone, d });
export const wash = (tone: Tone, d: string, opacity?: number): Layer => ({ kind: 'wash', tone, d, opacity });
export const line = (tone: Tone, weight: number, d: string): Layer => ({ kind: 'line', tone, d, weight });

/** Discs of one size, from a list of their middles: x, y, x, y… */
export function dots(radius: number, ...middles: number[]): string {
  return middles.map((x, index) => (index % 2 ? '' : oval(x, middles[index + 1] ?? 0, radius))).join('');
}
