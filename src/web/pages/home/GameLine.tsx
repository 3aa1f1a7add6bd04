import type { ReactElement } from 'react';
import { Link } from 'wouter';
import type { Refusal } from '../../../core/refusal.js';
import { t } from '../../../i18n/format.js';
import { locale } from '../../../i18n/language.js';
import { list, type Message } from '../../../i18n/message.js';
import { isLocalTable } from '../../../protocol/table.js';
import { isWon } from '../../features/bots/ladder.js';
import { goToRematch, type MyGame } from '../../transport/my-games.js';
import { tablePath } from '../../transport/personal-link.js';
import { downloadRecord } from '../../transport/records.js';
import { Glyph } from '../../ui/Glyph.js';
import { Menu } from '../../ui/Menu.js';
import { exportGame } from './everything.js';
import styles from './GameList.module.css';
import { gamesWords } from './games-words.js';
import { homeWords } from './words.js';

function standing(game: MyGame): Message {
  const { stage, seats, winner, players, yourTurn, round } = game;
  if (yourTurn) return seats.length > 1 ? homeWords.turnHere() : homeWords.yourTurn();
  if (stage !== 'over') return gamesWords.waiting({ stage, round });
  if (seats.length === 1 && isWon(game)) return gamesWords.youWon();
  const name = winner === null ? undefined : players[winner];
  if (name === undefined) return gamesWords.nobodyWon();
  return game.helped && seats.length === 1 && seats[0] === winner ? gamesWords.botWon() : gamesWords.won({ name });
}

function dateAndTime(time: number): string {
  return new Date(time).toLocaleString(locale(), { dateStyle: 'medium', timeStyle: 'short' });
}

interface GameLineProps {
  readonly game: MyGame;
  readonly attempt: (action: Promise<Refusal | null>) => void;
  readonly onDelete: () => void;
}

export function GameLine({ game, attempt, onDelete }: GameLineProps): ReactElement {
  const { table, title, stage, players, seats, yourTurn, dueAt, updatedAt, next, expired } = game;
  const [over, local] = [stage === 'over', isLocalTable(table)];
  const when = dateAndTime(updatedAt);
  const review = `/review/${table}${seats.length === 1 ? `?seat=${seats[0]}` : ''}`;
  const actions: [offered: boolean, Message, () => void][] = [
    [over && !expired && next === null, gamesWords.rematch(), () => attempt(goToRematch(table))],
    [over && !expired, gamesWords.download(), () => attempt(downloadRecord(table, updatedAt))],
    [!over && local, gamesWords.exportGame(), () => attempt(exportGame(game))],
    [true, gamesWords.delete(), onDelete],
  ];
  const Badge = yourTurn ? 'strong' : 'span';
  const face = (
    <>
      <b>{title}</b> <Badge>{t(standing(game))}</Badge>
      {dueAt !== undefined && <small>{t(gamesWords.due({ when: dateAndTime(dueAt) }))}</small>}
      <small>{t(gamesWords.where({ when, place: expired ? 'expired' : local ? 'local' : 'hosted' }))}</small>
      <small>{t(list(players))}</small>
    </>
  );
  return (
    <li data-game={game.game}>
      {expired ? (
        <div className={styles.resume}>{face}</div>
      ) : (
        <Link href={over ? review : tablePath(table)} className={styles.resume}>
          {face}
          <span className={styles.verb}>{t(over ? gamesWords.review() : gamesWords.resume())}</span>
        </Link>
      )}
      <Menu
        label={t(gamesWords.more({ title, when }))}
        face={<Glyph name="menu" />}
        items={actions.flatMap(([offered, label, onSelect]) => (offered ? { label: t(label), onSelect } : []))}
      />
    </li>
  );
}
