import { type ReactElement, useCallback } from 'react';
import { PIECE_SIZE } from '../../../art/pieces.js';
import { boxAround, ORIGIN, type Shape } from '../../../art/shapes.js';
import type { Card } from '../../../edition/edition.js';
import { type ArtProps, Drawing } from './Drawing.js';

export interface CounterProps extends ArtProps {
  readonly card: Card;
  readonly size?: number;
  /** Its middle, when it is inside another SVG. */
  readonly x?: number;
  readonly y?: number;
}

const BOUNDS = boxAround(ORIGIN, PIECE_SIZE);

export function Counter({
  draw,
  card,
  size = 32,
  x,
  y,
  ...svg
}: CounterProps & { draw: (card: Card) => Shape[] }): ReactElement {
  const drawn = useCallback(() => draw(card), [draw, card]);
  const corner = x === undefined && y === undefined ? {} : boxAround({ x: x ?? 0, y: y ?? 0 }, size);
  return <Drawing bounds={BOUNDS} draw={drawn} width={size} height={size} {...corner} {...svg} />;
}
