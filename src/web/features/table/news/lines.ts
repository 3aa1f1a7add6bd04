import { useMemo } from 'react';
import type { Viewer } from '../../../../core/events.js';
import type { Setup } from '../../../../engine/setup.js';
import type { SeenEvent } from '../../../../games/registries/types.js';
import { t } from '../../../../i18n/format.js';
import { list } from '../../../../i18n/message.js';
import type { GameScreen } from '../game-screen.js';
import { useScreen } from '../games.js';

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

export function tellLines(screen: GameScreen, setup: Setup, events: readonly SeenEvent[], viewer: Viewer): Line[] {
  const minor = ['threw', 'moved', 'stuck', ...screen.minorEvents];
  let turn = 0;
  return events.flatMap((event, key): Line | Line[] => {
    const message = screen.tellEvent(setup, event);
    if (message === null) return [];
    const line = { key, seen: event.seen, text: t(message, viewer) };
    if (event.type !== 'turn') return { ...line, weight: minor.includes(event.type) ? 'minor' : 'major' };
    return { ...line, weight: 'turn', mark: t(screen.markTurn({ turn: ++turn, round: event.round })) };
  });
}

/** The news of the last turn that had any, for a screen with no room for the log. */
export function latestNews(lines: readonly Line[]): string {
  const last = lines.findLastIndex(({ weight }) => weight === 'major');
  const turn = lines.findLastIndex(({ weight }, index) => weight === 'turn' && index < last);
  const news = lines.slice(turn + 1, last + 1).filter(({ weight }) => weight === 'major');
  return t(
    list(
      news.slice(-2).map(({ text }) => text),
      'sentences',
    ),
  );
}

export function useLines(setup: Setup, events: readonly SeenEvent[], viewer: Viewer): Line[] {
  const screen = useScreen(setup);
  return useMemo(() => tellLines(screen, setup, events, viewer), [screen, setup, events, viewer]);
}
