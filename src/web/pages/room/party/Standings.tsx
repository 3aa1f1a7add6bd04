import type { ReactElement, ReactNode } from 'react';
import { range } from '../../../../core/lists.js';
import { t } from '../../../../i18n/format.js';
import { locale } from '../../../../i18n/language.js';
import type { Standing } from '../../../../protocol/party.js';
import { Button } from '../../../ui/Button.js';
import { download, fileName } from '../../../ui/files.js';
import { tellAnswer, useParty } from './context.js';
import { csvOf } from './results-csv.js';
import styles from './Standings.module.css';
import { partyWords } from './words.js';

const STEPS = 3;
const NAMES_ON_A_STEP = 3;

export function Standings({ lines, columns = 1 }: { lines: readonly Standing[]; columns?: number }): ReactNode {
  const { hall, party, bigScreen, nameOf } = useParty();
  if (lines.length === 0) return null;
  return (
    <ol className={styles.standings} aria-label={t(partyWords.standings())} style={{ columnCount: columns }}>
      {lines.map(({ guest, rank, points, guess }) => (
        <li key={guest} data-mine={guest === party.me || undefined}>
          <span className={styles.rank}>{rank.toLocaleString(locale())}</span>
          <span className={styles.name}>
            <bdi>{nameOf(guest)}</bdi>
            {guess && !bigScreen && (
              <small>{t(partyWords.guessed({ ...guess, answer: tellAnswer(hall.mirror, guess.answer) }))}</small>
            )}
          </span>
          <b>{t(partyWords.points({ points }))}</b>
        </li>
      ))}
    </ol>
  );
}

/** Equals share a step, and nobody stands on one without a point. */
export function Podium(): ReactNode {
  const { party, nameOf } = useParty();
  const steps = range(STEPS)
    .map((step) => party.standings.filter(({ rank, points }) => rank === step + 1 && points > 0))
    .filter(({ length }) => length > 0);
  if (steps.length === 0) return null;
  return (
    <ol className={styles.podium} aria-label={t(partyWords.finalStandings())}>
      {steps.map((equals) => {
        const { rank = 0, points = 0 } = equals[0] ?? {};
        return (
          <li key={rank} data-rank={rank}>
            {equals.slice(0, NAMES_ON_A_STEP).map(({ guest }) => (
              <bdi key={guest}>{nameOf(guest)}</bdi>
            ))}
            {equals.length > NAMES_ON_A_STEP && t(partyWords.andMore({ count: equals.length - NAMES_ON_A_STEP }))}
            <p>
              <b>{rank.toLocaleString(locale())}</b> {t(partyWords.points({ points }))}
            </p>
          </li>
        );
      })}
    </ol>
  );
}

export function DownloadButton(): ReactElement {
  const { hall, party, nameOf } = useParty();
  const save = (): void => {
    const rounds = range(party.round).map((round) => partyWords.roundColumn({ round: round + 1 }));
    const details =
      party.round > 0 ? [partyWords.winsColumn(), ...rounds] : [partyWords.guessColumn(), partyWords.guessedInColumn()];
    const head = [partyWords.rankColumn(), partyWords.nameColumn(), partyWords.pointsColumn(), ...details];
    const rows = party.standings.map(({ guest, rank, points, wins = 0, rounds: scores = [], guess }) => [
      rank,
      nameOf(guest),
      points,
      ...(guess ? [t(tellAnswer(hall.mirror, guess.answer)), guess.round] : [wins, ...scores]),
    ]);
    download(fileName(hall.mirror.edition.title, 'csv'), csvOf([head.map((cell) => t(cell)), ...rows]), 'text/csv');
  };
  return <Button onClick={save}>{t(partyWords.download())}</Button>;
}

export function MyRank(): ReactNode {
  const { standings, me } = useParty().party;
  const mine = standings.find(({ guest }) => guest === me);
  if (!mine) return null;
  return (
    <p className={styles.mine}>
      {t(partyWords.yourRank({ rank: mine.rank, total: standings.length }))} ·{' '}
      {t(partyWords.points({ points: mine.points }))}
    </p>
  );
}
