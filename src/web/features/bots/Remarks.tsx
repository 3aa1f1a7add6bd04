import { type CSSProperties, type ReactElement, useEffect, useMemo, useRef, useState } from 'react';
import { type Remark, remarksOf } from '../../../bots/remarks.js';
import { player } from '../../../engine/players.js';
import { t } from '../../../i18n/format.js';
import { classes } from '../../ui/classes.js';
import { Switch } from '../../ui/fields.js';
import { COMPACT, useMedia } from '../../ui/media.js';
import { stored, useStored } from '../../ui/storage.js';
import type { OpenGame } from '../game/open-game.js';
import styles from './Remarks.module.css';
import { botWords, remarkWords } from './words.js';

const SHOWN_MS = 4000;

const remarksOn = stored({
  name: 'remarks',
  version: 1,
  fallback: true,
  read: (data) => (typeof data === 'boolean' ? data : undefined),
});

export function RemarksSwitch(): ReactElement {
  return <Switch label={t(botWords.remarks())} checked={useStored(remarksOn)} onChange={remarksOn.set} />;
}

function underSeat({ seat }: Remark): CSSProperties | undefined {
  const box = document.querySelector('[data-part=seats]')?.children[seat]?.getBoundingClientRect();
  return box && ({ '--x': `${box.left + box.width / 2}px`, '--y': `${box.bottom}px` } as CSSProperties);
}

/** A bot's latest remark, for a moment, in a bubble by its seat. Those made before the page opened are not repeated. */
export function Remarks({ openGame: { setup, snapshot } }: { readonly openGame: OpenGame }): ReactElement {
  const on = useStored(remarksOn);
  const compact = useMedia(COMPACT);
  const latest = useMemo(() => remarksOf(setup, snapshot.events).at(-1), [setup, snapshot.events]);
  const heard = useRef(snapshot.seen);
  const [shown, show] = useState<{ readonly remark: Remark; readonly place?: CSSProperties } | null>(null);
  useEffect(() => {
    if (!latest || latest.seen <= heard.current) return;
    heard.current = latest.seen;
    requestAnimationFrame(() => show({ remark: latest, place: underSeat(latest) }));
  }, [latest]);
  useEffect(() => {
    if (!shown) return undefined;
    const timer = setTimeout(() => show(null), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [shown]);
  const said = on && !snapshot.result && shown;
  const remark = said && remarkWords[said.remark.occasion]({ style: said.remark.style });
  return (
    <div aria-live="polite" data-part="remark">
      {said && remark && (
        <>
          <p className={classes(styles.remark, compact && styles.above)} style={said.place} aria-hidden="true">
            <span>
              <b>{t(player(setup, said.remark.seat))}</b> {t(remark)}
            </span>
          </p>
          <p className="visually-hidden">{t(botWords.says({ who: player(setup, said.remark.seat), remark }))}</p>
        </>
      )}
    </div>
  );
}
