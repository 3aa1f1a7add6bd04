import { type ReactElement, useEffect, useState } from 'react';

const PATIENCE_MS = 600;

/** A word in the grid's empty corner. Most answers come at once, so it waits before it shows. */
export function Working(): ReactElement | null {
  const [slow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, []);
  return slow ? <p className="pad-working">Working it out…</p> : null;
}
