import { useState } from 'react';
import type { Seat } from '../../../core/events.js';

/** The tab of the board, and of any sheet over it. */
export const STAGE = 'stage';

interface Needs {
  readonly me: Seat | null;
  readonly sheet: string | null;
  readonly notebook: boolean;
}

function isTyping(): boolean {
  return document.activeElement?.matches('textarea, input:not([type=radio], [type=checkbox])') ?? false;
}

function tabFor(now: Needs, before: Needs, chosen: string): string {
  // Whoever is passed a device has come for their cards, and the next person must not find them open.
  if (now.me !== before.me) return now.me === null || now.sheet ? STAGE : 'cards';
  return now.sheet && now.sheet !== before.sheet ? STAGE : chosen;
}

/**
 * The open tab. While the notebook is needed it comes forward, and afterwards the tab before it returns. Nothing is
 * taken from under someone who is typing. On a wide screen the tabs that it lacks mean the notebook.
 */
export function useTab(needs: Needs): readonly [string, (tab: string) => void] {
  const [chosen, setChosen] = useState(STAGE);
  const [meanwhile, setMeanwhile] = useState(needs.notebook ? 'notebook' : null);
  const [before, setBefore] = useState(needs);
  if (JSON.stringify(needs) !== JSON.stringify(before)) {
    setBefore(needs);
    if (needs.me !== before.me || !isTyping()) {
      setChosen(tabFor(needs, before, chosen));
      setMeanwhile(needs.notebook ? 'notebook' : null);
    }
  }
  return meanwhile === null ? [chosen, setChosen] : [meanwhile, setMeanwhile];
}
