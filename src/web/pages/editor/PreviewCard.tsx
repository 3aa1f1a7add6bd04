import { memo, type ReactElement } from 'react';
import type { Card, GameName } from '../../../edition/edition.js';
import type { Pack } from '../../../edition/limits.js';
import { CardFace } from '../../ui/art/CardFace.js';

const KINDS = { suspects: 'suspect', weapons: 'weapon', rooms: 'room' } as const;

interface PreviewCardProps extends Card {
  readonly game: GameName;
  readonly pack: Pack;
  readonly compact?: boolean;
}

/** Takes a card field by field, so that a keystroke redraws only the card that it changes. */
export const PreviewCard = memo(function PreviewCard({ game, pack, compact, ...card }: PreviewCardProps): ReactElement {
  return <CardFace game={game} pack={KINDS[pack]} card={card} compact={compact} />;
});
