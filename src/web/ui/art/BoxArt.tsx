import { type ReactElement, useMemo } from 'react';
import { drawLid, LID } from '../../../art/lids.js';
import type { GameName } from '../../../edition/edition.js';
import { type ArtProps, Drawing } from './Drawing.js';

/** The picture on the lid of a game's box. It is 4 by 3, and is cropped to fill any other shape. */
export function BoxArt({ game, ...svg }: ArtProps & { game: GameName }): ReactElement {
  const shapes = useMemo(() => drawLid(game), [game]);
  return <Drawing bounds={LID} shapes={shapes} preserveAspectRatio="xMidYMid slice" {...svg} />;
}
