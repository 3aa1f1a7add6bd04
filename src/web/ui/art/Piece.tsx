import type { ReactElement } from 'react';
import { drawPiece } from '../../../art/pieces.js';
import { Counter, type CounterProps } from './Counter.js';

export function Piece(props: CounterProps): ReactElement {
  return <Counter draw={drawPiece} {...props} />;
}
