import { range } from '../core/lists.js';
import type { Box, Point } from './shapes.js';

/** Path data, with its numbers rounded: `d\`M${x} ${y}\``. */
export function d(parts: TemplateStringsArray, ...numbers: number[]): string {
  return numbers.reduce(
    (data, value, index) => data + Math.round(value * 100) / 100 + parts[index + 1],
    parts[0] ?? '',
  );
}

/** `sweep` is SVG's flag: 1 rounds the corners off, and 0 scoops them out. */
function cornered({ x, y, width, height }: Box, radius: number, sweep: 0 | 1): string {
  const r = Math.min(radius, width / 2, height / 2);
  const corner = (dx: number, dy: number): string => d`a${r} ${r} 0 0 ${sweep} ${dx} ${dy}`;
  const [across, down] = [width - 2 * r, height - 2 * r];
  return [
    d`M${x + r} ${y}h${across}` + corner(r, r),
    d`v${down}` + corner(-r, r),
    d`h${-across}` + corner(-r, -r),
    d`v${-down}` + corner(r, -r),
    'z',
  ].join('');
}

export function rect(x: number, y: number, width: number, height: number, radius = 0): string {
  return radius === 0 ? d`M${x} ${y}h${width}v${height}h${-width}z` : cornered({ x, y, width, height }, radius, 1);
}

export function frame({ x, y, width, height }: Box, radius = 0): string {
  return rect(x, y, width, height, radius);
}

/** A box whose corners are scooped out, like an old label's. */
export function plaque(box: Box, radius: number): string {
  return cornered(box, radius, 0);
}

export function oval(x: number, y: number, rx: number, ry = rx): string {
  return d`M${x - rx} ${y}a${rx} ${ry} 0 0 1 ${2 * rx} 0a${rx} ${ry} 0 0 1 ${-2 * rx} 0z`;
}

export function line(x1: number, y1: number, x2: number, y2: number): string {
  return d`M${x1} ${y1}L${x2} ${y2}`;
}

export function polygon(points: readonly Point[]): string {
  return `M${points.map(({ x, y }) => d`${x} ${y}`).join('L')}z`;
}

/** The point at a distance from another, some degrees clockwise from straight up. */
export function polar({ x, y }: Point, distance: number, degrees: number): Point {
  const angle = (degrees * Math.PI) / 180;
  return { x: x + distance * Math.sin(angle), y: y - distance * Math.cos(angle) };
}

export function star(middle: Point, points: number, outer: number, inner: number): string {
  return polygon(range(points * 2).map((tip) => polar(middle, tip % 2 ? inner : outer, (tip * 180) / points)));
}

export function rays(middle: Point, count: number, length: number): string {
  return repeat(count, (ray) =>
    polygon([
      middle,
      polar(middle, length, ((ray - 0.25) * 360) / count),
      polar(middle, length, ((ray + 0.25) * 360) / count),
    ]),
  );
}

/** The slanting bars of a clapperboard. They overhang the box's ends, so clip them. */
export function bars({ x, y, width, height }: Box, pitch: number, slant: number): string {
  return repeat(
    Math.ceil(width / pitch) + 2,
    (bar) => d`M${x + (bar - 1) * pitch} ${y}h${pitch / 2}l${slant} ${height}h${-pitch / 2}z`,
  );
}

/** Many outlines as one path, which is much cheaper to paint than many paths. */
export function repeat(count: number, outline: (index: number) => string): string {
  return range(Math.max(0, Math.ceil(count)))
    .map(outline)
    .join('');
}

/** A number from 0 up to 1 that looks random but depends only on its arguments, so a drawing never changes. */
export function noise(a: number, b = 0): number {
  let bits = Math.imul(a + 1, 0x9e3779b1) ^ Math.imul(b + 1, 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
  return ((bits ^ (bits >>> 13)) >>> 0) / 2 ** 32;
}
