import { type ReactNode, useEffect } from 'react';
import { reasonOf } from '../../../core/refusal.js';
import { t } from '../../../i18n/format.js';
import { isLocalTable } from '../../../protocol/table.js';
import { nextLevel } from '../../features/bots/ladder.js';
import { botWords } from '../../features/bots/words.js';
import { myBotLevel } from '../../features/setup/profile.js';
import { myGames, refreshHostedGames, refreshLocalGames } from '../../transport/my-games.js';
import { goToNewTable } from '../../transport/new-table.js';
import { useTable } from '../../transport/table-context.js';
import { Button } from '../../ui/Button.js';
import { useStored } from '../../ui/storage.js';
import styles from './NextLevel.module.css';

/** After a second win running against one level: the same table again, with bots of the next. */
export function NextLevel(): ReactNode {
  const { link, mirror, warn } = useTable();
  const { table } = link;
  const { players, settings } = mirror.info;
  const alone = players.filter(({ bot }) => !bot).length === 1;
  useEffect(() => {
    if (alone) void (isLocalTable(table) ? refreshLocalGames() : refreshHostedGames());
  }, [alone, table]);
  const level = nextLevel(useStored(myGames), table);
  if (!level) return null;
  const climb = async (): Promise<void> => {
    myBotLevel.set(level);
    const seats = players.map(({ name, piece, bot }) => ({ name, piece, ...(bot && { bot: level }) }));
    const refusal = await goToNewTable({ edition: { table }, players: seats, settings, start: true });
    if (refusal) warn(t(reasonOf(refusal)));
  };
  return (
    <p className={styles.offer}>
      {t(botWords.twoWins())}
      <Button onClick={climb}>{t(botWords.tryNext({ level }))}</Button>
    </p>
  );
}
