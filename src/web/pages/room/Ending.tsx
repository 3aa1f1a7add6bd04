import type { ReactElement } from 'react';
import { reasonOf } from '../../../core/refusal.js';
import { t } from '../../../i18n/format.js';
import { isLocalTable, setupOf } from '../../../protocol/table.js';
import { ClaimHost } from '../../features/seat/HostRole.js';
import { mySeatWords } from '../../features/seat/words.js';
import { named } from '../../features/setup/named.js';
import { downloadRecord, recordName } from '../../transport/records.js';
import { useTable } from '../../transport/table-context.js';
import { Button, LinkButton } from '../../ui/Button.js';
import { classes } from '../../ui/classes.js';
import styles from './Ending.module.css';
import { roomWords } from './words.js';

function RecordButton(): ReactElement {
  const { link, mirror, warn } = useTable();
  const label = t(roomWords.download());
  const save = (): void => void downloadRecord(link.table).then((refusal) => refusal && warn(t(reasonOf(refusal))));
  if (isLocalTable(link.table)) return <Button onClick={save}>{label}</Button>;
  const name = recordName(setupOf(mirror.edition, mirror.info));
  return (
    <a className="button" href={`/api/tables/${link.table}/record`} download={name}>
      {label}
    </a>
  );
}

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
          {t(mySeatWords.rematch())}
        </Button>
      )}
      {isHost && kind === 'lobby' && (
        <Button onClick={() => act({ type: 'rematch', lobby: true })}>{t(roomWords.changeTable())}</Button>
      )}
      <LinkButton href={review}>{t(roomWords.review())}</LinkButton>
      <RecordButton />
      <LinkButton href="/">{t(roomWords.home())}</LinkButton>
      <ClaimHost />
      {!isHost && hosting && (
        <p className={classes('field-hint', styles.stay)}>{t(roomWords.stay({ who: named(mirror, hosting) }))}</p>
      )}
    </>
  );
}
