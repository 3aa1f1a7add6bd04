import { type ReactElement, useCallback } from 'react';
import { CARD, cardStock, type Pack, packOf } from '../../../art/card.js';
import type { GameArt } from '../../../art/game-art.js';
import { themeOf } from '../../../art/theme.js';
import type { GameName } from '../../../edition/edition.js';
import { type ArtProps, GameDrawing } from './Drawing.js';
import { ART } from './games.js';

interface Props extends ArtProps {
  readonly game: GameName;
  /** Makes no difference in a game whose cards share one back. */
  readonly pack?: Pack;
  /** The edition's. */
  readonly title: string;
}

export function CardBack({ game, pack, title, ...svg }: Props): ReactElement {
  const draw = useCallback(
    (art: GameArt) => {
      const [style, theme] = [pack && packOf(art, pack), themeOf(art.palette)];
      return [cardStock(art.cards.backColour(style, theme)), ...art.cards.back(title, style, theme)];
    },
    [pack, title],
  );
  return <GameDrawing parts={ART} game={game} draw={draw} bounds={CARD} {...svg} />;
}
