import { useEffect, useRef } from 'react';
import type { Snapshot } from '../../../record/snapshot.js';
import { soundsFor } from './cues.js';
import { turnCallOn } from './settings.js';
import type { Speaker } from './use-speaker.js';

const BUZZ_MS = [70, 60, 70];

/** Sounds each move as it is shown, and calls with a chime and a buzz whenever `call` is a new one. */
export function useTableSounds({ game, play }: Speaker, snapshot: Snapshot | undefined, call: string | null): void {
  const heard = useRef<number | null>(null);
  useEffect(() => {
    if (!snapshot) return;
    // A game in progress is not replayed, but a deal is heard once the sound has loaded.
    const justDealt = snapshot.view.round <= 1 && snapshot.events.filter(({ type }) => type === 'turn').length <= 1;
    if (!game && heard.current === null && justDealt) return;
    const since = heard.current ?? (justDealt ? 0 : snapshot.seen);
    heard.current = snapshot.seen;
    if (game)
      play(
        soundsFor(
          game,
          snapshot.events.filter(({ seen }) => seen > since),
        ),
      );
  }, [game, play, snapshot]);

  useEffect(() => {
    if (!call || !turnCallOn.get()) return;
    play(['turn']);
    if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(BUZZ_MS);
  }, [call, play]);
}
