import type { ReactElement } from 'react';
import type { Pack } from '../../../art/card.js';
import { inkOn } from '../../../art/colour.js';
import type { Card, Edition } from '../../../edition/edition.js';
import { powerCard } from '../../../games/cthluedo/art/powers.js';
import { POWER_TEXT } from '../../../games/cthluedo/rules/powers-text.js';
import { CardFace } from '../../ui/art/CardFace.js';
import { Emblem } from '../../ui/art/Emblem.js';
import { Piece } from '../../ui/art/Piece.js';
import { WeaponToken } from '../../ui/art/WeaponToken.js';
import type { Face } from '../table/news/moments.js';
import './Face.css';

type Kind = 'suspect' | 'weapon' | 'room';

function find(edition: Edition, name: string): { readonly card: Card; readonly kind: Kind } {
  for (const kind of ['suspect', 'weapon', 'room'] as const) {
    const card = edition[`${kind}s`].find((other) => other.name === name);
    if (card) return { card, kind };
  }
  throw new Error(`The edition has no card called ${name}`);
}

interface FaceCardProps {
  readonly edition: Edition;
  readonly face: Face;
  /** Big enough for its line of flavour. */
  readonly large?: boolean;
}

const CTHLUEDO_PACKS: Readonly<Record<Kind, Pack>> = { suspect: 'who', weapon: 'weapon', room: 'where' };

function printingOf(edition: Edition, face: Face): { readonly card: Card; readonly pack: Pack } {
  if (typeof face === 'string') {
    const { card, kind } = find(edition, face);
    return { card, pack: edition.game === 'clou' ? kind : CTHLUEDO_PACKS[kind] };
  }
  if ('how' in face) return { card: find(edition, face.how).card, pack: 'how' };
  return { card: powerCard(face.power, POWER_TEXT[face.power].effect), pack: 'power' };
}

export function FaceCard({ edition, face, large }: FaceCardProps): ReactElement {
  const { card, pack } = printingOf(edition, face);
  return (
    <CardFace game={edition.game} pack={pack} card={card} compact={!large} className="face-card" label={card.name} />
  );
}

/** Cards that turn face up one after another. */
export function FaceRow({
  faces,
  ...rest
}: Omit<FaceCardProps, 'face'> & { readonly faces: readonly Face[] }): ReactElement {
  return (
    <span className="face-row">
      {faces.map((face) => (
        <FaceCard key={JSON.stringify(face)} face={face} {...rest} />
      ))}
    </span>
  );
}

/** A card as it stands on the board: a piece, a weapon's token, or a room's sign. It is decoration beside a name. */
export function FaceToken({ edition, name }: { readonly edition: Edition; readonly name: string }): ReactElement {
  const { card, kind } = find(edition, name);
  if (kind === 'suspect') return <Piece card={card} className="face-token" />;
  if (kind === 'weapon') return <WeaponToken card={card} className="face-token" />;
  return (
    <span className="face-token face-room" style={{ backgroundColor: card.colour, color: inkOn(card.colour) }}>
      <Emblem icon={card.icon} />
    </span>
  );
}

export function FaceChip({ edition, name }: { readonly edition: Edition; readonly name: string }): ReactElement {
  return (
    <span className="face-chip">
      <FaceToken edition={edition} name={name} />
      {name}
    </span>
  );
}
