import { type ReactElement, useEffect, useRef, useState } from 'react';
import type { Viewer } from '../../../../core/events.js';
import { t } from '../../../../i18n/format.js';
import { newsWords } from '../words.js';
import type { Line } from './lines.js';

interface AnnouncerProps {
  readonly lines: readonly Line[];
  readonly viewer: Viewer;
  readonly seen: number;
  /** Moves that arrive next were skipped on request, so only the last is spoken. */
  readonly skipping: boolean;
  /** Said after the events, whenever one of them is new: a warning, what I am asked to do. */
  readonly reminders: readonly string[];
}

/** A line stays for this many moves, so that a screen reader that has fallen behind still finds it. */
const KEPT_MOVES = 400;

/** Speaks each event once, in order. Lines are only ever added to the region: replacing its text would drop some. */
export function Announcer({ lines, viewer, seen, skipping, reminders }: AnnouncerProps): ReactElement {
  // A live region is silent about what it holds when it first appears.
  const [live, setLive] = useState(false);
  useEffect(() => setLive(true), []);

  // The deal is worth hearing on arrival; a game in progress is not replayed.
  const told = useRef(lines.filter(({ weight }) => weight === 'turn').length > 1 ? seen : 0);
  const [start, setStart] = useState({ viewer, seen: told.current });
  if (start.viewer !== viewer) setStart({ viewer, seen: told.current });
  useEffect(() => {
    told.current = seen;
  }, [seen]);

  const [skippingFrom, setSkippingFrom] = useState<number | null>(null);
  const [skipped, setSkipped] = useState(0);
  if (skipping !== (skippingFrom !== null)) {
    setSkippingFrom(skipping ? seen : null);
    setSkipped(skippingFrom !== null && seen - skippingFrom > 1 ? seen - 1 : 0);
  }

  const after = Math.max(start.seen, skipped, Math.min(told.current, seen) - KEPT_MOVES);
  return (
    <div
      className="visually-hidden"
      role="log"
      aria-live="polite"
      aria-relevant="additions"
      aria-label={t(newsWords.announcements())}
    >
      {skipped > 0 && <p key={skipped}>{t(newsWords.skipped())}</p>}
      {live && lines.filter((line) => line.seen > after).map(({ key, text }) => <p key={`${viewer} ${key}`}>{text}</p>)}
      {live && reminders.map((text) => <p key={text}>{text}</p>)}
    </div>
  );
}
