import { type ReactElement, useMemo } from 'react';
import { CARD, cardStock, drawCardFace, type Pack } from '../../../art/card.js';
import { themeOf } from '../../../art/theme.js';
import type { Card, GameName } from '../../../edition/edition.js';
import { type ArtProps, Drawing } from './Drawing.js';

interface Props extends ArtProps {
  readonly game: GameName;
  readonly pack: Pack;
  readonly card: Card;
  /** For a card under about 130 px wide: a larger name, and no line of flavour. */
  readonly compact?: boolean;
}

export function CardFace({ game, pack, card, compact, ...svg }: Props): ReactElement {
  const shapes = useMemo(
    () => [cardStock(themeOf(game).paper), ...drawCardFace(game, pack, card, { compact })],
    [game, pack, card, compact],
  );
  return <Drawing bounds={CARD} shapes={shapes} {...svg} />;
}
