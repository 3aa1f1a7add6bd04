import { type ReactElement, useCallback, useEffect, useRef, useState } from 'react';
import type { Mirror } from '../../../protocol/mirror.js';

const SHOWN_MS = 6_000;
const MOST_SHOWN = 2;
/** A connection that is back sooner than this was not worth a word. */
const BLIP_MS = 1_200;

interface Bulletin {
  readonly id: number;
  readonly text: string;
  readonly tone: 'info' | 'error';
}

/** What others say, what the table announces, and what it refuses: each shown for a moment over whatever is open. */
export function useBulletins(mirror: Mirror | null): { bulletins: readonly Bulletin[]; warn(text: string): void } {
  const [bulletins, setBulletins] = useState<readonly Bulletin[]>([]);
  const posted = useRef(0);
  const heard = useRef<number | null>(null);
  const post = useCallback((text: string, tone: Bulletin['tone']): void => {
    const id = ++posted.current;
    setBulletins((shown) => [...shown, { id, text, tone }].slice(-MOST_SHOWN));
    setTimeout(() => setBulletins((shown) => shown.filter((bulletin) => bulletin.id !== id)), SHOWN_MS);
  }, []);

  useEffect(() => {
    if (!mirror || mirror.info.kind === 'solo') return;
    const latest = mirror.chat.at(-1)?.index ?? -1;
    const since = heard.current ?? latest;
    heard.current = latest;
    for (const { index, from, text } of mirror.chat) {
      if (index <= since || mirror.own.some(({ player }) => player === from?.player)) continue;
      post(from ? `${from.name}: ${text}` : text, 'info');
    }
  }, [mirror, post]);

  // They would cover the winner's name.
  const over = mirror?.info.stage === 'over';
  useEffect(() => {
    if (over) setBulletins([]);
  }, [over]);

  return { bulletins, warn: (text) => post(text, 'error') };
}

function useOutage(online: boolean): boolean {
  const [lasting, setLasting] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLasting(!online), online ? 0 : BLIP_MS);
    return () => clearTimeout(timer);
  }, [online]);
  return lasting && !online;
}

interface BulletinsProps {
  readonly bulletins: readonly Bulletin[];
  readonly online: boolean;
  readonly trouble: string | null;
}

export function Bulletins({ bulletins, online, trouble }: BulletinsProps): ReactElement {
  const outage = useOutage(online);
  return (
    <div className="bulletins" role="log" aria-live="polite" aria-label="Table news">
      {outage && <p className="notice notice-error">Reconnecting… Your game is saved and will carry on by itself.</p>}
      {online && trouble && <p className="notice notice-error">{trouble} Trying again…</p>}
      {bulletins.map(({ id, text, tone }) => (
        <p key={id} className={`notice notice-${tone}`}>
          {text}
        </p>
      ))}
    </div>
  );
}
