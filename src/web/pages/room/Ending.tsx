import type { ReactElement } from 'react';
import { reasonOf } from '../../../core/refusal.js';
import { t } from '../../../i18n/format.js';
import { SharePicture } from '../../features/finale/SharePicture.js';
import type { OpenGame } from '../../features/game/open-game.js';
import { ClaimHost } from '../../features/seat/HostRole.js';
import { mySeatWords } from '../../features/seat/words.js';
import { named } from '../../features/setup/named.js';
import { downloadRecord } from '../../transport/records.js';
import { useTable } from '../../transport/table-context.js';
import { Button } from '../../ui/Button.js';
import { classes } from '../../ui/classes.js';
import { Menu } from '../../ui/Menu.js';
import { navigate } from '../../ui/navigation.js';
import styles from './Ending.module.css';
import { NextLevel } from './NextLevel.js';
import { roomWords } from './words.js';

export function Ending({ openGame }: { readonly openGame: OpenGame }): ReactElement {
  const { link, mirror, isHost, act, warn } = useTable();
  const { players, host, kind } = mirror.info;
  const hosting = players.find(({ id }) => id === host);
  const [own, ...others] = mirror.own;
  const review = `/review/${link.table}${own && others.length === 0 ? `?seat=${own.seat}` : ''}`;
  const save = (): void => void downloadRecord(link.table).then((refusal) => refusal && warn(t(reasonOf(refusal))));
  const change = { label: t(roomWords.changeTable()), onSelect: () => void act({ type: 'rematch', lobby: true }) };
  const more = [
    { label: t(roomWords.review()), onSelect: () => navigate(review) },
    ...(isHost && kind === 'lobby' ? [change] : []),
    { label: t(roomWords.download()), onSelect: save },
    { label: t(roomWords.home()), onSelect: () => navigate('/') },
  ];
  return (
    <>
      <NextLevel />
      {isHost && (
        <Button variant="primary" onClick={() => act({ type: 'rematch' })}>
          {t(mySeatWords.rematch())}
        </Button>
      )}
      <SharePicture openGame={openGame} />
      <Menu label={t(roomWords.more())} items={more} />
      <ClaimHost />
      {!isHost && hosting && (
        <p className={classes('field-hint', styles.stay)}>{t(roomWords.stay({ who: named(mirror, hosting) }))}</p>
      )}
    </>
  );
}
