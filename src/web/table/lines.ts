import type { Viewer } from '../../core/game.js';
import type { Setup } from '../../games/setup.js';
import type { SeenEvent } from '../../games/types.js';
import { describeEvent } from '../../games/wording.js';

/** One event in words. */
export interface Line {
  /** The same for as long as the viewer is. */
  readonly key: number;
  readonly seen: number;
  readonly text: string;
  readonly weight: 'turn' | 'minor' | 'major';
}

const MINOR: readonly SeenEvent['type'][] = ['threw', 'moved', 'passed', 'stuck', 'initiative', 'dealt'];

export function linesOf(setup: Setup, events: readonly SeenEvent[], viewer: Viewer): Line[] {
  return events.flatMap((event, key) => {
    const text = describeEvent(setup, event, viewer);
    const weight = event.type === 'turn' ? 'turn' : MINOR.includes(event.type) ? 'minor' : 'major';
    return text === null ? [] : { key, seen: event.seen, text, weight };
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
