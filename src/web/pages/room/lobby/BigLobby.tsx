import type { ReactElement } from 'react';
import { pitchOf } from '../../../features/setup/pitch.js';
import { useAddress, withoutScheme } from '../../../transport/address.js';
import { useTable } from '../../../transport/table-context.js';
import { BoxArt } from '../../../ui/art/BoxArt.js';
import { useTitle } from '../../../ui/document.js';
import { JoinCode, WHO_CAN_OPEN } from './Invite.js';
import { PlayerTag } from './PlayerTag.js';
import { QrCode } from './QrCode.js';

/** The lobby as seen from the sofa. */
export function BigLobby(): ReactElement {
  const { edition, info } = useTable().mirror;
  const { origin, reach } = useAddress();
  useTitle(edition.title);
  return (
    <main className="big-lobby">
      <div className="stack">
        <BoxArt game={edition.game} className="big-lobby-lid" />
        <h1>{edition.title}</h1>
        <p className="soft">{pitchOf(edition)}</p>
        <ol className="big-lobby-players" aria-label="Seats, clockwise">
          {info.players.map((player) => (
            <li key={player.id}>
              <PlayerTag player={player} />
            </li>
          ))}
        </ol>
      </div>
      {info.code && (
        <div className="panel paper stack big-lobby-pass">
          <QrCode text={`${origin}/j/${info.code}`} label="QR code of the table’s link" />
          <p>
            Scan to join, or open <b>{withoutScheme(origin)}</b>
          </p>
          <JoinCode code={info.code} />
          <p className="field-hint">
            {WHO_CAN_OPEN[reach]} {reach === 'local' && 'Start Foul Play with --lan to let them.'}
          </p>
        </div>
      )}
    </main>
  );
}
