import type { ReactElement } from 'react';
import { at } from '../../../core/lists.js';
import type { Edition } from '../../../edition/edition.js';
import { gameSetups } from '../../features/setup/games.js';
import { BoardArt } from '../../ui/art/BoardArt.js';
import { CardFace } from '../../ui/art/CardFace.js';
import styles from './GamePreview.module.css';

interface GamePreviewProps {
  readonly edition: Edition;
  readonly piece: string;
  readonly board: boolean;
}

/** The game laid out on the table: its board, and a hand of cards led by the chosen piece. */
export function GamePreview({ edition, piece, board }: GamePreviewProps): ReactElement {
  const { game, suspects, weapons, rooms } = edition;
  const { packs } = gameSetups.use(game);
  const index = Math.max(
    0,
    suspects.findIndex(({ name }) => name === piece),
  );
  return (
    <div className={styles.preview} data-cards-only={!board || undefined} aria-hidden="true">
      {board && <BoardArt edition={edition} className={styles.board} />}
      <div className={styles.cards}>
        <CardFace game={game} pack={packs.rooms} card={at(rooms, index % rooms.length)} />
        <CardFace game={game} pack={packs.weapons} card={at(weapons, index % weapons.length)} />
        <CardFace game={game} pack={packs.suspects} card={at(suspects, index)} />
      </div>
    </div>
  );
}
