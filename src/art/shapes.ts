/**
 * A drawing is a tree of these few shapes, in SVG's terms. The page turns it into SVG elements and the kit into PDF
 * operators. No drawing function writes markup, so a name can only ever be text.
 */
export type Shape = Path | Text | Icon | Photo | Group;

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

export interface Paint {
  readonly fill?: string;
  readonly stroke?: string;
  /** Of the stroke, whose ends and corners are round. */
  readonly weight?: number;
  readonly dash?: readonly [number, number];
  readonly opacity?: number;
}

export interface Path extends Paint {
  readonly kind: 'path';
  /** SVG path data. */
  readonly d: string;
}

export type Face = 'condensed' | 'smallCaps' | 'text' | 'italic' | 'bold';

export interface Lettering {
  readonly face: Face;
  readonly size: number;
  readonly fill: string;
  readonly anchor?: 'start' | 'middle' | 'end';
  /** A painter that can measure the line exactly shrinks it to this. */
  readonly maxWidth?: number;
}

/** One line, placed by its baseline. */
export interface Text extends Point, Lettering {
  readonly kind: 'text';
  readonly text: string;
}

/** An emblem from the game-icons set, placed by its middle. The painter looks it up. */
export interface Icon extends Point {
  readonly kind: 'icon';
  readonly name: string;
  readonly size: number;
  readonly fill: string;
}

/** Covers its box; the group around it clips what is left over. */
export interface Photo extends Box {
  readonly kind: 'photo';
  readonly uri: string;
}

/** Moves, then turns (in degrees, clockwise), then scales. */
export interface Placing extends Partial<Point> {
  readonly turn?: number;
  readonly scale?: number;
  /** Path data, in the children's coordinates. */
  readonly clip?: string;
  /** The same list of shapes is drawn many times, so a painter may store it once. */
  readonly repeated?: boolean;
}

export interface Group extends Placing {
  readonly kind: 'group';
  readonly shapes: readonly Shape[];
}

export function path(d: string, paint: Paint): Path {
  return { kind: 'path', d, ...paint };
}

export function text(words: string, x: number, y: number, lettering: Lettering): Text {
  return { kind: 'text', text: words, x, y, ...lettering };
}

export function icon(name: string, { x, y }: Point, size: number, fill: string): Icon {
  return { kind: 'icon', name, x, y, size, fill };
}

export function photo(uri: string, box: Box): Photo {
  return { kind: 'photo', uri, ...box };
}

export function group(placing: Placing, shapes: readonly Shape[]): Group {
  return { kind: 'group', ...placing, shapes };
}

export const ORIGIN: Point = { x: 0, y: 0 };

export function middleOf({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function boxAround({ x, y }: Point, width: number, height = width): Box {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

export function inset({ x, y, width, height }: Box, across: number, down = across): Box {
  return { x: x + across, y: y + down, width: width - 2 * across, height: height - 2 * down };
}

export function overlap(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}
