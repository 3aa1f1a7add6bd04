import { type ReactNode, useEffect, useState, useSyncExternalStore } from 'react';
import { t } from '../../../../i18n/format.js';
import type { OpenGame } from '../../../features/game/open-game.js';
import { useLines } from '../../../features/table/news/lines.js';
import { useTable } from '../../../transport/table-context.js';
import { Button } from '../../../ui/Button.js';
import { Dialog } from '../../../ui/Dialog.js';
import { stored } from '../../../ui/storage.js';
import styles from './Recap.module.css';
import { slowWords } from './words.js';

const MOST_TABLES = 100;

type LastVisit = readonly [table: string, seen: number];

const isVisit = (data: unknown): data is LastVisit => Array.isArray(data) && Number.isInteger(data[1]);

/** How many moves this browser has shown at each table, latest first. */
const visits = stored<readonly LastVisit[]>({
  name: 'visits',
  version: 1,
  fallback: [],
  read: (data) => (Array.isArray(data) ? data.filter(isVisit) : undefined),
});

function onVisibility(listener: () => void): () => void {
  document.addEventListener('visibilitychange', listener);
  return () => document.removeEventListener('visibilitychange', listener);
}

/** Mounted as a visit begins. It tells what came before, and remembers what has been seen since. */
function Visit({ openGame: { setup, snapshot } }: { readonly openGame: OpenGame }): ReactNode {
  const { table, info } = useTable().mirror;
  const { me } = snapshot.view;
  const lines = useLines(setup, snapshot.events, me ?? 'public');
  const [missed, setMissed] = useState(() => {
    const lastTurn = snapshot.events
      .filter((event) => event.type === 'turn' && event.seat === me)
      .at(snapshot.view.turn === me ? -2 : -1);
    // A browser that has not been here tells of the latest round.
    const after = visits.get().find(([id]) => id === table)?.[1] ?? (lastTurn?.seen ?? 1) - 1;
    return info.settings.slow ? { after, until: snapshot.seen } : null;
  });
  const fresh = lines.filter(
    ({ seen, weight }) => missed && seen > Math.max(1, missed.after) && seen <= missed.until && weight !== 'minor',
  );
  const shown = fresh.some(({ weight }) => weight === 'major');
  useEffect(() => {
    if (!shown)
      visits.set(
        [[table, snapshot.seen] as const, ...visits.get().filter(([id]) => id !== table)].slice(0, MOST_TABLES),
      );
  }, [shown, table, snapshot.seen]);
  if (!shown) return null;
  const close = (): void => setMissed(null);
  return (
    <Dialog
      title={t(slowWords.recap())}
      onClose={close}
      actions={
        <Button variant="primary" onClick={close}>
          {t(slowWords.carryOn())}
        </Button>
      }
    >
      <ol className={styles.recap}>
        {fresh.map(({ key, text, weight }) => (
          <li key={key} data-weight={weight}>
            {text}
          </li>
        ))}
      </ol>
    </Dialog>
  );
}

/** A visit lasts while the table is in view and connected, so a phone that wakes up begins another. */
export function Recap({ openGame }: { readonly openGame: OpenGame }): ReactNode {
  const { open, mirror } = useTable();
  const hidden = useSyncExternalStore(onVisibility, () => document.hidden);
  return open && !hidden && mirror.own.length > 0 && mirror.info.kind !== 'solo' && <Visit openGame={openGame} />;
}
