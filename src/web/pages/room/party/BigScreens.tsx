import type { ReactElement } from 'react';
import { t } from '../../../../i18n/format.js';
import { planWords } from '../../../features/party/words.js';
import { useAddress, withoutScheme } from '../../../transport/address.js';
import { useTitle } from '../../../ui/document.js';
import { BigPass } from '../lobby/BigLobby.js';
import styles from './BigScreens.module.css';
import { useParty } from './context.js';
import { Guests } from './Guests.js';
import { Results } from './Results.js';
import { tellRound, tellScoring } from './rounds.js';
import { Standings } from './Standings.js';
import { RoundClock, Tables } from './Tables.js';
import { partyWords } from './words.js';

/** What fits, since nobody can scroll a TV. */
const ROWS = 17;
const BOARD = { width: 58, height: 36 };

export function BigGathering(): ReactElement {
  const { hall, party } = useParty();
  const { edition, info } = hall.mirror;
  useTitle(edition.title);
  return (
    <main className={styles.gathering}>
      <div className="stack">
        <h1>{edition.title}</h1>
        <p className="soft">{t(planWords.formText(party.plan))}</p>
        <Guests />
      </div>
      {info.code && <BigPass code={info.code} />}
    </main>
  );
}

/** The columns that let the tables' type be largest, and that size. Measures are in ems. */
function layOut(tables: number, seats: number): { columns: number; scale: number } {
  const ways = Array.from({ length: tables }, (_, index) => {
    const columns = index + 1;
    const height = Math.ceil(tables / columns) * (3.2 + 1.45 * seats);
    return { columns, scale: Math.min(1.6, BOARD.width / (columns * 12), BOARD.height / height) };
  });
  return ways.reduce((best, way) => (way.scale >= best.scale ? way : best));
}

export function BigHall(): ReactElement {
  const { hall, party } = useParty();
  const { edition, info } = hall.mirror;
  const { origin } = useAddress();
  const { standings, tables, plan } = party;
  useTitle(edition.title);
  if (info.stage === 'over') return <Results title={partyWords.finalStandings()} lead={tellScoring()} />;
  const playing = party.leftMs !== null;
  const { columns, scale } = layOut(tables.length, plan.seats);
  return (
    <main className={styles.hall}>
      <header>
        <h1>{t(tellRound(party))}</h1>
        <RoundClock />
        <p>
          {withoutScheme(origin)} <b>{info.code}</b>
        </p>
      </header>
      {playing ? (
        <>
          <div style={{ fontSize: `${scale}em` }}>
            <Tables columns={columns} />
          </div>
          <div className="stack">
            <h2>{t(partyWords.standings())}</h2>
            <Standings lines={standings.filter(({ points }) => points > 0).slice(0, ROWS)} />
            <p className={styles.scoring}>{t(tellScoring())}</p>
          </div>
        </>
      ) : (
        <>
          <Standings lines={standings} columns={Math.max(2, Math.ceil(standings.length / ROWS))} />
          {info.code && <BigPass code={info.code} />}
        </>
      )}
    </main>
  );
}
