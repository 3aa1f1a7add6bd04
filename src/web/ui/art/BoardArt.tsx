import { type ReactElement, useCallback } from 'react';
import { drawBoard } from '../../../art/board/board.js';
import type { GameArt } from '../../../art/game-art.js';
import { boardGeometry } from '../../../art/geometry.js';
import type { Edition } from '../../../edition/edition.js';
import { type ArtProps, GameDrawing } from './Drawing.js';
import { ART } from './games.js';

/** The empty board. Children are drawn over it, in its units. */
export function BoardArt({ edition, ...svg }: ArtProps & { edition: Edition }): ReactElement {
  const draw = useCallback((art: GameArt) => drawBoard(art, edition), [edition]);
  return <GameDrawing parts={ART} game={edition.game} draw={draw} bounds={boardGeometry(edition).bounds} {...svg} />;
}
