import { type ReactElement, useState } from 'react';
import { t } from '../../../../i18n/format.js';
import { CHEERS } from '../../../../protocol/party.js';
import { Button } from '../../../ui/Button.js';
import styles from './Cheers.module.css';
import { useParty } from './context.js';
import { partyWords } from './words.js';

/** Each has a place of its own, so that none covers another. */
const PLACES = { tv: { rows: 2, columns: 4 }, phone: { rows: 3, columns: 1 } };

export function CheerButtons(): ReactElement {
  const { ask } = useParty();
  return (
    <fieldset className={styles.buttons} aria-label={t(partyWords.cheers())}>
      {CHEERS.map((cheer) => (
        <Button key={cheer} onClick={() => ask({ act: 'cheer', cheer })}>
          {t(partyWords.cheer({ cheer }))}
        </Button>
      ))}
    </fieldset>
  );
}

/** Each drifts up the screen once. Players' phones are spared, and so are screen readers, which fifty would drown. */
export function Cheers(): ReactElement {
  const { party, me, bigScreen, nameOf } = useParty();
  const [heard, setHeard] = useState(party.cheers.at(-1)?.index ?? -1);
  const { rows, columns } = PLACES[bigScreen ? 'tv' : 'phone'];
  const fresh = me?.seat == null ? party.cheers.filter(({ index }) => index > heard).slice(-rows * columns) : [];
  return (
    <div className={styles.cheers} data-part="cheers" data-big={bigScreen || undefined} aria-hidden>
      {fresh.map(({ index, by, cheer }) => (
        <p
          key={index}
          className="paper"
          style={{ gridRow: 1 + (Math.floor(index / columns) % rows), gridColumn: 1 + ((index * 3) % columns) }}
          onAnimationEnd={() => setHeard((before) => Math.max(before, index))}
        >
          <b>{t(partyWords.cheer({ cheer }))}</b> <bdi>{nameOf(by)}</bdi>
        </p>
      ))}
    </div>
  );
}
