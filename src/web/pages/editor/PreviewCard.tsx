import { memo, type ReactElement } from 'react';
import type { Card, GameName } from '../../../edition/edition.js';
import type { Pack } from '../../../edition/limits.js';
import { CardFace } from '../../ui/art/CardFace.js';

const FACES = {
  clou: { suspects: 'suspect', weapons: 'weapon', rooms: 'room' },
  cthluedo: { suspects: 'who', weapons: 'how', rooms: 'where' },
} as const;

interface PreviewCardProps extends Card {
  readonly game: GameName;
  readonly pack: Pack;
  readonly compact?: boolean;
}

/** Takes a card field by field, so that a keystroke redraws only the card that it changes. */
export const PreviewCard = memo(function PreviewCard({ game, pack, compact, ...card }: PreviewCardProps): ReactElement {
  return <CardFace game={game} pack={FACES[game][pack]} card={card} compact={compact} />;
});
