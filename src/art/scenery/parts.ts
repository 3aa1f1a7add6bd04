import { BLACK } from '../colour.js';
import { oval } from '../outlines.js';
import { group, type Placing, path, type Shape } from '../shapes.js';
import type { Theme, Tones } from '../theme.js';

type Tone = keyof Tones;

/** A piece of furniture seen from above is a list of these, which take their colours from the room. */
export interface Part {
  readonly style: 'body' | 'solid' | 'wash' | 'lines' | 'glow';
  readonly tone: Tone;
  readonly d: string;
  readonly weight?: number;
}

/** Outlined, and casts a shadow. */
export const body = (tone: Tone, ...outlines: string[]): Part => ({ style: 'body', tone, d: outlines.join('') });
/** Outlined. */
export const solid = (tone: Tone, ...outlines: string[]): Part => ({ style: 'solid', tone, d: outlines.join('') });
/** Colour alone. */
export const wash = (tone: Tone, ...outlines: string[]): Part => ({ style: 'wash', tone, d: outlines.join('') });
export const lines = (tone: Tone, d: string, weight = 1): Part => ({ style: 'lines', tone, d, weight });
export const glow = (d: string, tone: Tone = 'lamp'): Part => ({ style: 'glow', tone, d });

/** Light falls off in bands, as in a screen print, which costs nothing to paint. */
export function halo(x: number, y: number, radius: number, tone: Tone = 'lamp'): Part[] {
  return [1, 0.68, 0.4].map((share) => glow(oval(x, y, radius * share), tone));
}

const SHADOW = { x: 2, y: 3 };

function paint({ style, tone, d, weight }: Part, tones: Tones, theme: Theme): Shape[] {
  const colour = tones[tone];
  if (style === 'glow') return theme.inkSaver ? [] : [path(d, { fill: colour, opacity: 0.15 })];
  if (style === 'wash') return theme.inkSaver ? [] : [path(d, { fill: colour })];
  if (style === 'lines')
    return [path(d, theme.inkSaver ? { stroke: tones.line, weight: 0.7 } : { stroke: colour, weight })];
  const outlined = path(d, {
    fill: theme.inkSaver ? theme.paper : colour,
    stroke: tones.line,
    weight: theme.inkSaver ? 0.7 : 1.2,
  });
  if (style === 'solid' || theme.inkSaver) return [outlined];
  return [group(SHADOW, [path(d, { fill: BLACK, opacity: 0.24 })]), outlined];
}

export function furnish(parts: readonly Part[], placing: Placing, tones: Tones, theme: Theme): Shape {
  return group(
    placing,
    parts.flatMap((part) => paint(part, tones, theme)),
  );
}
