import type { ReactElement } from 'react';
import { LID } from '../../../art/game-art.js';
import type { Shape } from '../../../art/shapes.js';
import type { GameName } from '../../../edition/edition.js';
import { type ArtProps, GameDrawing } from './Drawing.js';
import { LIDS } from './games.js';

/** The picture on the lid of a game's box. It is 4 by 3, and is cropped to fill any other shape. */
export function BoxArt({ game, ...svg }: ArtProps & { game: GameName }): ReactElement {
  return (
    <GameDrawing
      parts={LIDS}
      game={game}
      draw={Array.of<Shape>}
      bounds={LID}
      preserveAspectRatio="xMidYMid slice"
      {...svg}
    />
  );
}
