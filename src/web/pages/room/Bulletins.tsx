import { type ReactElement, useCallback, useEffect, useRef, useState } from 'react';
import { t } from '../../../i18n/format.js';
import { sentences, type Value, verbatim } from '../../../i18n/message.js';
import type { Mirror } from '../../../protocol/mirror.js';
import { classes } from '../../ui/classes.js';
import styles from './Bulletins.module.css';
import { roomWords } from './words.js';

const SHOWN_MS = 6_000;
const MOST_SHOWN = 2;
/** A connection that is back sooner than this was not worth a word. */
const BLIP_MS = 1_200;
/** An answer that comes sooner than this is its own acknowledgement. */
const PROMPT_MS = 200;
/** A screen reader need not hear of a request that is merely a little slow. */
const SLOW_MS = 1_500;

interface Bulletin {
  readonly id: number;
  readonly text: Value;
  readonly tone: 'info' | 'error';
}

/** What others say, what the table announces, and what it refuses: each shown for a moment over whatever is open. */
export function useBulletins(mirror: Mirror | null): { bulletins: readonly Bulletin[]; warn(text: Value): void } {
  const [bulletins, setBulletins] = useState<readonly Bulletin[]>([]);
  const posted = useRef(0);
  const heard = useRef<number | null>(null);
  const post = useCallback((text: Value, tone: Bulletin['tone']): void => {
    const id = ++posted.current;
    setBulletins((shown) => [...shown, { id, text, tone }].slice(-MOST_SHOWN));
    setTimeout(() => setBulletins((shown) => shown.filter((bulletin) => bulletin.id !== id)), SHOWN_MS);
  }, []);

  useEffect(() => {
    if (!mirror || mirror.info.kind === 'solo') return;
    const latest = mirror.chat.at(-1)?.index ?? -1;
    const since = heard.current ?? latest;
    heard.current = latest;
    for (const line of mirror.chat) {
      const { index, from } = line;
      const text = line.said ?? line.text;
      if (index <= since || mirror.own.some(({ player }) => player === from?.player)) continue;
      // A whole room's talk would bury a guest's screen. Their team's is worth the interruption.
      const guest = mirror.party?.me ?? null;
      if (from && guest !== null && (line.team === undefined || from.player === guest)) continue;
      post(from ? roomWords.said({ name: from.name, text }) : text, 'info');
    }
  }, [mirror, post]);

  // They would cover the winner's name.
  const over = mirror?.info.stage === 'over';
  useEffect(() => {
    if (over) setBulletins([]);
  }, [over]);

  return { bulletins, warn: (text) => post(text, 'error') };
}

function useLasting(state: boolean, milliseconds: number): boolean {
  const [lasting, setLasting] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLasting(state), state ? milliseconds : 0);
    return () => clearTimeout(timer);
  }, [state, milliseconds]);
  return lasting && state;
}

interface BulletinsProps {
  readonly bulletins: readonly Bulletin[];
  readonly online: boolean;
  readonly trouble: Value | null;
  readonly sending: boolean;
  readonly bigScreen: boolean;
}

export function Bulletins({ bulletins, online, trouble, sending, bigScreen }: BulletinsProps): ReactElement {
  const outage = useLasting(!online, BLIP_MS);
  const late = useLasting(sending, PROMPT_MS);
  const slow = useLasting(sending, SLOW_MS);
  return (
    <div
      className={classes(styles.bulletins, bigScreen && styles.big)}
      role="log"
      aria-live="polite"
      aria-label={t(roomWords.news())}
    >
      {outage && <p className="notice notice-error">{t(roomWords.reconnecting())}</p>}
      {late && !slow && (
        <p className="notice" aria-hidden>
          {t(roomWords.sending())}
        </p>
      )}
      {slow && <p className="notice">{t(roomWords.stillSending())}</p>}
      {online && trouble && (
        <p className="notice notice-error">{t(sentences(verbatim(trouble), roomWords.tryingAgain()))}</p>
      )}
      {bulletins.map(({ id, text, tone }) => (
        <p key={id} className={`notice notice-${tone}`}>
          {t(text)}
        </p>
      ))}
    </div>
  );
}
