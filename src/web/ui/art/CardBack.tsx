import { type ReactElement, useMemo } from 'react';
import { CARD, cardStock, type Pack } from '../../../art/card.js';
import { backColour, drawCardBack } from '../../../art/card-back.js';
import type { GameName } from '../../../edition/edition.js';
import { type ArtProps, Drawing } from './Drawing.js';

interface Props extends ArtProps {
  readonly game: GameName;
  /** Makes no difference in Clou, whose cards share one back. */
  readonly pack?: Pack;
  /** The edition's. */
  readonly title: string;
}

export function CardBack({ game, pack, title, ...svg }: Props): ReactElement {
  const shapes = useMemo(
    () => [cardStock(backColour(game, pack)), ...drawCardBack(game, pack, title)],
    [game, pack, title],
  );
  return <Drawing bounds={CARD} shapes={shapes} {...svg} />;
}
