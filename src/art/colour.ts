import { longColour } from '../edition/looks/colour.js';

export const BLACK = '#000000';
export const WHITE = '#ffffff';

function channels(colour: string): number[] {
  const digits = longColour(colour);
  return [1, 3, 5].map((start) => Number.parseInt(digits.slice(start, start + 2), 16) || 0);
}

/** A colour some share of the way to another. */
export function mix(from: string, to: string, share: number): string {
  const ends = channels(to);
  const mixed = channels(from).map((start, channel) => Math.round(start + ((ends[channel] ?? 0) - start) * share));
  return `#${mixed.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}

/** As WCAG defines it. */
export function luminance(colour: string): number {
  const [red = 0, green = 0, blue = 0] = channels(colour).map((value) =>
    value <= 10 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** Black or white, whichever stands out more against a colour. Its contrast is never under 4.5 to 1. */
export function inkOn(colour: string): string {
  return luminance(colour) > 0.179 ? BLACK : WHITE;
}
