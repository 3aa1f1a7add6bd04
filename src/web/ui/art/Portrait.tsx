import { type ReactElement, useCallback } from 'react';
import { drawPortrait, PORTRAIT } from '../../../art/card.js';
import type { GameArt } from '../../../art/game-art.js';
import type { Card, GameName } from '../../../edition/edition.js';
import { type ArtProps, GameDrawing } from './Drawing.js';
import { ART } from './games.js';

interface Props extends ArtProps {
  readonly game: GameName;
  readonly card: Card;
  /** Without it, the picture is as wide as its styles make it. */
  readonly size?: number;
}

/** A card's picture without the card, in a square: its face, photo or emblem. Under 64 px, `Piece` reads better. */
export function Portrait({ game, card, size, ...svg }: Props): ReactElement {
  const draw = useCallback((art: GameArt) => drawPortrait(art, card), [card]);
  return <GameDrawing parts={ART} game={game} draw={draw} bounds={PORTRAIT} width={size} height={size} {...svg} />;
}
