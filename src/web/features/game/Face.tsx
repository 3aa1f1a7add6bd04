import type { ReactElement } from 'react';
import { inkOn } from '../../../art/colour.js';
import type { Edition } from '../../../edition/edition.js';
import { t } from '../../../i18n/format.js';
import { card as named } from '../../../i18n/message.js';
import { CardFace } from '../../ui/art/CardFace.js';
import { Emblem } from '../../ui/art/Emblem.js';
import { Piece } from '../../ui/art/Piece.js';
import { WeaponToken } from '../../ui/art/WeaponToken.js';
import { classes } from '../../ui/classes.js';
import { findCard } from './cards.js';
import styles from './Face.module.css';
import { basics, type Face } from './games.js';

interface FaceCardProps {
  readonly edition: Edition;
  readonly face: Face;
  /** Big enough for its line of flavour. */
  readonly large?: boolean;
}

export function FaceCard({ edition, face, large }: FaceCardProps): ReactElement {
  const { card, pack } = basics.use(edition.game).printingOf(edition, face);
  return (
    <CardFace
      game={edition.game}
      pack={pack}
      card={card}
      compact={!large}
      className={styles.card}
      data-part="card"
      label={t(named(card.name))}
    />
  );
}

/** Cards that turn face up one after another. */
export function FaceRow({
  faces,
  ...rest
}: Omit<FaceCardProps, 'face'> & { readonly faces: readonly Face[] }): ReactElement {
  return (
    <span className={styles.row} data-part="faces">
      {faces.map((face) => (
        <FaceCard key={JSON.stringify(face)} face={face} {...rest} />
      ))}
    </span>
  );
}

/** A card as it stands on the board: a piece, a weapon's token, or a room's sign. It is decoration beside a name. */
export function FaceToken({ edition, name }: { readonly edition: Edition; readonly name: string }): ReactElement {
  const { card, kind } = findCard(edition, name);
  if (kind === 'suspect') return <Piece card={card} className={styles.token} data-part="token" />;
  if (kind === 'weapon') return <WeaponToken card={card} className={styles.token} data-part="token" />;
  return (
    <span
      className={classes(styles.token, styles.room)}
      data-part="token"
      style={{ backgroundColor: card.colour, color: inkOn(card.colour) }}
    >
      <Emblem icon={card.icon} />
    </span>
  );
}

export function FaceChip({ edition, name }: { readonly edition: Edition; readonly name: string }): ReactElement {
  return (
    <span className={styles.chip}>
      <FaceToken edition={edition} name={name} />
      {t(named(name))}
    </span>
  );
}
