import type { ReactElement } from 'react';
import { t } from '../../../i18n/format.js';
import { ClaimHost } from '../../features/seat/HostRole.js';
import { seatWords } from '../../features/seat/words.js';
import { named } from '../../features/setup/named.js';
import { useTable } from '../../transport/table-context.js';
import { Button, LinkButton } from '../../ui/Button.js';
import { classes } from '../../ui/classes.js';
import { fileName } from '../../ui/files.js';
import styles from './Ending.module.css';
import { roomWords } from './words.js';

export function Ending(): ReactElement {
  const { link, mirror, isHost, act } = useTable();
  const { players, host, kind } = mirror.info;
  const hosting = players.find(({ id }) => id === host);
  const [own, ...others] = mirror.own;
  const review = `/review/${link.table}${own && others.length === 0 ? `?seat=${own.seat}` : ''}`;
  return (
    <>
      {isHost && (
        <Button variant="primary" onClick={() => act({ type: 'rematch' })}>
          {t(seatWords.rematch())}
        </Button>
      )}
      {isHost && kind === 'lobby' && (
        <Button onClick={() => act({ type: 'rematch', lobby: true })}>{t(roomWords.changeTable())}</Button>
      )}
      <LinkButton href={review}>{t(roomWords.review())}</LinkButton>
      <a className="button" href={`/api/tables/${link.table}/record`} download={fileName(mirror.edition.title, 'json')}>
        {t(roomWords.download())}
      </a>
      <LinkButton href="/">{t(roomWords.home())}</LinkButton>
      <ClaimHost />
      {!isHost && hosting && (
        <p className={classes('field-hint', styles.stay)}>{t(roomWords.stay({ who: named(mirror, hosting) }))}</p>
      )}
    </>
  );
}
