import type { ReactElement } from 'react';
import { at } from '../../../core/lists.js';
import type { Edition } from '../../../edition/edition.js';
import { BoardArt } from '../../ui/art/BoardArt.js';
import { CardFace } from '../../ui/art/CardFace.js';

/** The game laid out on the table: its board, and a hand of cards led by the chosen piece. */
export function Spread({ edition, piece }: { readonly edition: Edition; readonly piece: string }): ReactElement {
  const { game, suspects, weapons, rooms } = edition;
  const index = Math.max(
    0,
    suspects.findIndex(({ name }) => name === piece),
  );
  return (
    <div className="spread" aria-hidden="true">
      <BoardArt edition={edition} className="spread-board" />
      <div className="spread-cards">
        <CardFace game={game} pack={game === 'clou' ? 'room' : 'where'} card={at(rooms, index % rooms.length)} />
        <CardFace game={game} pack="weapon" card={at(weapons, index % weapons.length)} />
        <CardFace game={game} pack={game === 'clou' ? 'suspect' : 'who'} card={at(suspects, index)} />
      </div>
    </div>
  );
}
