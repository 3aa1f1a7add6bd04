import { type ReactElement, type ReactNode, useEffect, useState } from 'react';
import { Link } from 'wouter';
import { t } from '../../../i18n/format.js';
import { locale } from '../../../i18n/language.js';
import { list } from '../../../i18n/message.js';
import { LIMITS } from '../../../protocol/limits.js';
import type { Summary } from '../../../protocol/table.js';
import { keepTokens, markDismissed, markOver, myTables, tokensFor } from '../../transport/my-tables.js';
import { askServer } from '../../transport/server.js';
import { Button } from '../../ui/Button.js';
import { Glyph } from '../../ui/Glyph.js';
import { useStored } from '../../ui/storage.js';
import styles from './UnfinishedGames.module.css';
import { homeWords } from './words.js';

const SHOWN_AT_FIRST = 3;

/** Follows each finished table to its rematch, which may have begun while this browser was away. */
async function unfinishedGames(): Promise<Summary[]> {
  const known = myTables.get().filter(({ dismissed }) => !dismissed);
  const tables = [...known.filter(({ over }) => !over), ...known.filter(({ over }) => over)]
    .slice(0, LIMITS.summaries)
    .map(({ table, tokens }) => ({ table, tokens }));
  const answer = tables.length > 0 ? await askServer({ type: 'summaries', tables }) : null;
  if (!answer?.ok) return [];
  const unfinished = answer.value.filter(({ stage, seated }) => seated && stage !== 'over');
  for (const { table } of tables) if (!unfinished.some((game) => game.table === table)) markOver(table);
  let followed = false;
  for (const { table, next } of answer.value) {
    if (!next || tokensFor(next).length > 0) continue;
    keepTokens(next, tokensFor(table));
    followed = tokensFor(next).length > 0;
  }
  return followed ? unfinishedGames() : unfinished.sort((a, b) => b.updatedAt - a.updatedAt);
}

function Game({ summary }: { readonly summary: Summary }): ReactElement {
  const { table, game, title, stage, round, players, yourTurn, updatedAt } = summary;
  const day = new Date(updatedAt).toLocaleDateString(locale(), { day: 'numeric', month: 'short' });
  const dismissed = useStored(myTables).some((mine) => mine.table === table && mine.dismissed);
  return (
    <li data-game={game}>
      {dismissed ? (
        <p>{t(homeWords.dismissed())}</p>
      ) : (
        <Link href={`/t/${table}`} className={styles.resume}>
          <b>{title}</b>{' '}
          {yourTurn && <strong>{t(tokensFor(table).length > 1 ? homeWords.turnHere() : homeWords.yourTurn())}</strong>}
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
  const [games, setGames] = useState<readonly Summary[]>([]);
  const [all, setAll] = useState(false);
  useEffect(() => void unfinishedGames().then(setGames), []);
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
      <ul>
        {games.slice(0, all ? undefined : SHOWN_AT_FIRST).map((summary) => (
          <Game key={summary.table} summary={summary} />
        ))}
      </ul>
    </section>
  );
}
