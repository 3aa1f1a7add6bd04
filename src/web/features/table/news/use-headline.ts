import { useEffect, useMemo, useState } from 'react';
import type { Setup } from '../../../../engine/setup.js';
import type { Snapshot } from '../../../../record/snapshot.js';
import type { GameScreen } from '../game-screen.js';
import type { ShownHeadline } from './headline.js';

const ALONE_MS = 4500;
const HURRIED_MS = 1700;
/** When bots outrun the headlines, the older ones are left to the log. */
const LONGEST_QUEUE = 3;

/** The headline to show now. Each gets its moment, and those from before the screen appeared get none. */
export function useHeadline(
  screen: GameScreen,
  setup: Setup,
  { events, view, options }: Snapshot,
): ShownHeadline | null {
  const all = useMemo(
    () =>
      events.flatMap((event) => {
        const headline = screen.headlineOf(setup, event);
        return headline ? { ...headline, event } : [];
      }),
    [screen, setup, events],
  );
  const [done, setDone] = useState(all.length);
  const asking = screen.awaitsAnswer(view);
  // Whoever has to answer must be looking at what they are answering.
  const index = Math.max(done, all.length - (asking && options.length > 0 ? 1 : LONGEST_QUEUE));
  if (index > done) setDone(index);
  const showing = index < all.length;
  const hurried = index < all.length - 1;
  useEffect(() => {
    if (!showing) return undefined;
    const timer = setTimeout(() => setDone(index + 1), hurried ? HURRIED_MS : ALONE_MS);
    return () => clearTimeout(timer);
  }, [index, showing, hurried]);
  // What the table has yet to answer stays up for as long as that takes.
  return all[index] ?? (asking ? all.at(-1) : null) ?? null;
}
