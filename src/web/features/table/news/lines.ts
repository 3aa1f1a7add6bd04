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

/** Tells a game's events, and words each only once however often it is asked as the game grows. */
export function teller(screen: GameScreen, setup: Setup, viewer: Viewer): (events: readonly SeenEvent[]) => Line[] {
  const minor = [...WALKING, ...screen.minorEvents];
  const told = new WeakMap<SeenEvent, Line | null>();
  const tell = (event: SeenEvent, key: number, turn: number): Line | null => {
    const message = screen.tellEvent(setup, event);
    if (message === null) return null;
    const line = { key, seen: event.seen, text: t(message, viewer) };
    if (event.type !== 'turn') return { ...line, weight: minor.includes(event.type) ? 'minor' : 'major' };
    return { ...line, weight: 'turn', mark: t(screen.markTurn({ turn, round: event.round })) };
  };
  return (events) => {
    let turn = 0;
    return events.flatMap((event, key) => {
      if (event.type === 'turn') turn += 1;
      if (!told.has(event)) told.set(event, tell(event, key, turn));
      return told.get(event) ?? [];
    });
  };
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
  const tell = useMemo(() => teller(screen, setup, viewer), [screen, setup, viewer]);
  return useMemo(() => tell(events), [tell, events]);
}
