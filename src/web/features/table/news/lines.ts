import { useMemo } from 'react';
import type { Seat, Viewer } from '../../../../core/events.js';
import type { Setup } from '../../../../engine/setup.js';
import type { SeenEvent } from '../../../../games/registries/types.js';
import { t } from '../../../../i18n/format.js';
import type { Message } from '../../../../i18n/message.js';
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

const WALKING = ['threw', 'moved', 'stuck'];

export function tellLines(screen: GameScreen, setup: Setup, events: readonly SeenEvent[], viewer: Viewer): Line[] {
  const minor = [...WALKING, ...screen.minorEvents];
  let turn = 0;
  return events.flatMap((event, key): Line | Line[] => {
    const message = screen.tellEvent(setup, event);
    if (message === null) return [];
    const line = { key, seen: event.seen, text: t(message, viewer) };
    if (event.type !== 'turn') return { ...line, weight: minor.includes(event.type) ? 'minor' : 'major' };
    return { ...line, weight: 'turn', mark: t(screen.markTurn({ turn: ++turn, round: event.round })) };
  });
}

/** What happened between the start of the turn after my last one and the start of this one, which is mine. */
export function recapOf(screen: GameScreen, setup: Setup, events: readonly SeenEvent[], me: Seat): Message[] {
  const [now = 0, before] = events
    .flatMap((event, index) => (event.type === 'turn' && event.seat === me ? index : []))
    .reverse();
  const next = events.findIndex(({ type }, index) => type === 'turn' && index > (before ?? -1));
  const minor = ['turn', ...WALKING, ...screen.minorEvents];
  const tell = screen.recapOf ?? screen.tellEvent;
  return events.slice(next, now).flatMap((event) => (!minor.includes(event.type) && tell(setup, event)) || []);
}

export function useLines(setup: Setup, events: readonly SeenEvent[], viewer: Viewer): Line[] {
  const screen = useScreen(setup);
  return useMemo(() => tellLines(screen, setup, events, viewer), [screen, setup, events, viewer]);
}
