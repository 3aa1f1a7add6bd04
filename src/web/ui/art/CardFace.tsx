import { type ReactElement, useCallback } from 'react';
import { CARD, cardStock, drawCardFace, type Pack, packOf } from '../../../art/card.js';
import type { GameArt } from '../../../art/game-art.js';
import type { Card, GameName } from '../../../edition/edition.js';
import { type ArtProps, GameDrawing } from './Drawing.js';
import { ART } from './games.js';

interface Props extends ArtProps {
  readonly game: GameName;
  readonly pack: Pack;
  readonly card: Card;
  /** For a card under about 130 px wide: a larger name, and no line of flavour. */
  readonly compact?: boolean;
}

export function CardFace({ game, pack, card, compact, ...svg }: Props): ReactElement {
  const draw = useCallback(
    (art: GameArt) => [cardStock(art.palette.paper), ...drawCardFace(art, packOf(art, pack), card, { compact })],
    [pack, card, compact],
  );
  return <GameDrawing parts={ART} game={game} draw={draw} bounds={CARD} {...svg} />;
}
