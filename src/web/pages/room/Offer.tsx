import type { ReactElement, ReactNode } from 'react';
import { t } from '../../../i18n/format.js';
import { runsUnattended } from '../../../protocol/slow.js';
import { named } from '../../features/setup/named.js';
import { bringBack, movedSeats } from '../../transport/moved-seats.js';
import { tokensFor } from '../../transport/my-tables.js';
import { useTable } from '../../transport/table-context.js';
import { Button } from '../../ui/Button.js';
import { Notice } from '../../ui/Notice.js';
import { useStored } from '../../ui/storage.js';
import styles from './Notices.module.css';
import { slowWords } from './slow/words.js';
import { roomWords } from './words.js';

/** A fact, and what can be done about it. */
export function Offer({ text, children }: { readonly text: string; readonly children?: ReactNode }): ReactElement {
  return (
    <Notice className={styles.tight}>
      <div className={styles.offer}>
        <span>{text}</span>
        {children}
      </div>
    </Notice>
  );
}

/** The way back for a seat that left this device, offered only while no other device has it. */
export function StrandedSeats(): ReactNode {
  const { mirror } = useTable();
  const tokens = tokensFor(mirror.table);
  const moved = useStored(movedSeats);
  // At a slow table nobody is seen to be present, on any device.
  const slow = runsUnattended(mirror.info);
  return moved.map(({ player: id, token }) => {
    const player = mirror.info.players.find((each) => each.id === id);
    if (!player || player.present || !tokens.includes(token)) return null;
    return (
      <Offer key={token} text={t((slow ? slowWords.movedAway : roomWords.movedAway)({ who: named(mirror, player) }))}>
        <Button onClick={() => bringBack(token)}>{t(roomWords.playHere())}</Button>
      </Offer>
    );
  });
}
