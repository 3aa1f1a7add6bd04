import { useMemo } from 'react';
import type { Viewer } from '../../../../core/game.js';
import type { Setup } from '../../../../engine/setup.js';
import type { SeenEvent } from '../../../../games/registries/types.js';
import { describeEvent } from '../../../../games/registries/wording.js';

/** One event in words. */
export interface Line {
  /** The same for as long as the viewer is. */
  readonly key: number;
  readonly seen: number;
  readonly text: string;
  readonly weight: 'turn' | 'minor' | 'major';
  /** On a turn's first line, the number by which the notebook and the review cite it. */
  readonly mark?: string;
}

const MINOR: readonly SeenEvent['type'][] = ['threw', 'moved', 'passed', 'stuck', 'initiative', 'dealt'];

export function linesOf(setup: Setup, events: readonly SeenEvent[], viewer: Viewer): Line[] {
  let turns = 0;
  return events.flatMap((event, key): Line | Line[] => {
    const text = describeEvent(setup, event, viewer);
    if (text === null) return [];
    const line = { key, seen: event.seen, text };
    if (event.type !== 'turn') return { ...line, weight: MINOR.includes(event.type) ? 'minor' : 'major' };
    return {
      ...line,
      weight: 'turn',
      mark: setup.edition.game === 'clou' ? `Turn ${++turns}` : `Round ${event.round}`,
    };
  });
}

/** The news of the last turn that had any, for a screen with no room for the log. */
export function latestNews(lines: readonly Line[]): string {
  const last = lines.findLastIndex(({ weight }) => weight === 'major');
  const turn = lines.findLastIndex(({ weight }, index) => weight === 'turn' && index < last);
  const news = lines.slice(turn + 1, last + 1).filter(({ weight }) => weight === 'major');
  return news
    .slice(-2)
    .map(({ text }) => text)
    .join(' ');
}

export function useLines(setup: Setup, events: readonly SeenEvent[], viewer: Viewer): Line[] {
  return useMemo(() => linesOf(setup, events, viewer), [setup, events, viewer]);
}
