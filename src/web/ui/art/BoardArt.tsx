import { type ReactElement, useMemo } from 'react';
import { drawBoard } from '../../../art/board/board.js';
import { boardGeometry } from '../../../art/geometry.js';
import type { Edition } from '../../../edition/edition.js';
import { type ArtProps, Drawing } from './Drawing.js';

/** The empty board. Children are drawn over it, in its units. */
export function BoardArt({ edition, ...svg }: ArtProps & { edition: Edition }): ReactElement {
  const shapes = useMemo(() => drawBoard(edition), [edition]);
  return <Drawing bounds={boardGeometry(edition).bounds} shapes={shapes} {...svg} />;
}
