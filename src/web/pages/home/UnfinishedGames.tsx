import { type ReactElement, type ReactNode, useEffect, useState } from 'react';
import { Link } from 'wouter';
import { t } from '../../../i18n/format.js';
import { locale } from '../../../i18n/language.js';
import { list } from '../../../i18n/message.js';
import { isLocalTable } from '../../../protocol/table.js';
import { type MyGame, myGames, refreshHostedGames, refreshLocalGames } from '../../transport/my-games.js';
import { type MyTable, markDismissed, myTables } from '../../transport/my-tables.js';
import { Button } from '../../ui/Button.js';
import { Glyph } from '../../ui/Glyph.js';
import { useStored } from '../../ui/storage.js';
import styles from './GameList.module.css';
import { homeWords } from './words.js';

const SHOWN_AT_FIRST = 3;

/** Those that are dismissed from now on stay in view, so that it can be undone. */
function useUnfinishedGames(): MyGame[] {
  const [hidden] = useState(() =>
    myTables
      .get()
      .filter(({ dismissed }) => dismissed)
      .map(({ table }) => table),
  );
  useEffect(() => {
    void refreshHostedGames();
    // Asking starts a worker, which most visits do not need.
    const unsettled = ({ table, over }: MyTable): boolean =>
      isLocalTable(table) && (!over || myGames.get().some((game) => game.table === table && game.stage !== 'over'));
    if (myTables.get().some(unsettled)) void refreshLocalGames();
  }, []);
  return useStored(myGames)
    .filter(({ table, stage }) => stage !== 'over' && !hidden.includes(table))
    .sort((a, b) => Number(b.yourTurn) - Number(a.yourTurn));
}

function Game({ summary }: { readonly summary: MyGame }): ReactElement {
  const { table, game, title, stage, round, players, seats, yourTurn, updatedAt } = summary;
  const day = new Date(updatedAt).toLocaleDateString(locale(), { day: 'numeric', month: 'short' });
  const dismissed = useStored(myTables).some((mine) => mine.table === table && mine.dismissed);
  return (
    <li data-game={game}>
      {dismissed ? (
        <p>{t(homeWords.dismissed())}</p>
      ) : (
        <Link href={`/t/${table}`} className={styles.resume}>
          <b>{title}</b>{' '}
          {yourTurn && <strong>{t(seats.length > 1 ? homeWords.turnHere() : homeWords.yourTurn())}</strong>}
          <small>{t(homeWords.progress({ stage, round, day, players: list(players) }))}</small>
        </Link>
      )}
      <Button
        variant="quiet"
        aria-label={t(
          dismissed ? homeWords.undoDismiss({ title }) : homeWords.dismiss({ title, day, players: list(players) }),
        )}
        onClick={() => markDismissed(table, !dismissed)}
      >
        {dismissed ? t(homeWords.undo()) : <Glyph name="close" />}
      </Button>
    </li>
  );
}

export default function UnfinishedGames(): ReactNode {
  const games = useUnfinishedGames();
  const [all, setAll] = useState(false);
  if (games.length === 0) return null;
  return (
    <section className={styles.unfinished} aria-labelledby="home-unfinished">
      <div className="row">
        <h2 id="home-unfinished">{t(homeWords.unfinished())}</h2>
        {games.length > SHOWN_AT_FIRST && (
          <Button variant="quiet" aria-expanded={all} onClick={() => setAll(!all)}>
            {all ? t(homeWords.showFewer()) : t(homeWords.showAll({ count: games.length }))}
          </Button>
        )}
      </div>
      <ul className={styles.games}>
        {games.slice(0, all ? undefined : SHOWN_AT_FIRST).map((summary) => (
          <Game key={summary.table} summary={summary} />
        ))}
      </ul>
    </section>
  );
}
