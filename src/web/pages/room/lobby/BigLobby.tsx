import type { ReactElement } from 'react';
import { t } from '../../../../i18n/format.js';
import { sentences } from '../../../../i18n/message.js';
import { Pitch } from '../../../features/setup/Pitch.js';
import { useAddress, withoutScheme } from '../../../transport/address.js';
import { useTable } from '../../../transport/table-context.js';
import { BoxArt } from '../../../ui/art/BoxArt.js';
import { classes } from '../../../ui/classes.js';
import { useTitle } from '../../../ui/document.js';
import { rich } from '../../../ui/rich.js';
import styles from './BigLobby.module.css';
import { inviteWords } from './invite-words.js';
import { JoinCode } from './JoinCode.js';
import { PlayerTag } from './PlayerTag.js';
import { QrCode } from './QrCode.js';
import { lobbyWords } from './words.js';

/** Nobody can scroll a TV, so a fuller table takes the picture's room. */
const MOST_BESIDE_LID = 6;

export function BigPass({ code }: { readonly code: string }): ReactElement {
  const { origin, reach } = useAddress();
  return (
    <div className={classes('panel paper stack', styles.pass)}>
      <QrCode text={`${origin}/j/${code}`} label={t(inviteWords.qr())} />
      <p>{rich(inviteWords.scanToJoin({ address: withoutScheme(origin) }))}</p>
      <JoinCode big code={code} />
      <p className="field-hint">
        {t(sentences(inviteWords.whoCanOpen({ reach }), reach === 'local' && inviteWords.letThem()))}
      </p>
    </div>
  );
}

/** The lobby as seen from the sofa. */
export function BigLobby(): ReactElement {
  const { edition, info } = useTable().mirror;
  useTitle(edition.title);
  return (
    <main className={styles.lobby}>
      <div className="stack">
        {info.players.length <= MOST_BESIDE_LID && <BoxArt game={edition.game} className={styles.lid} />}
        <h1>{edition.title}</h1>
        <p className="soft">
          <Pitch edition={edition} />
        </p>
        <ol className={styles.players} aria-label={t(lobbyWords.seats())}>
          {info.players.map((player) => (
            <li key={player.id}>
              <PlayerTag player={player} />
            </li>
          ))}
        </ol>
      </div>
      {info.code && <BigPass code={info.code} />}
    </main>
  );
}
