import { useEffect, useRef, useState } from 'react';
import type { Seat } from '../../../../core/game.js';
import type { SeatMove } from '../../../../games/registries/types.js';
import type { OpenGame } from '../../game/open-game.js';
import { offers } from '../../game/options.js';

export type PickerName = 'suggest' | 'accuse' | 'attack' | 'power';

/** Making moves, and what the screen remembers between a press and its move. */
export interface Acting {
  /** The picker that is open. */
  readonly picker: PickerName | null;
  /** Why the last press did nothing. */
  readonly objection: string | null;
  open(picker: PickerName | null): void;
  object(reason: string): void;
  play(move: SeatMove): Promise<void>;
}

/** A Power's picker outlasts its options: play may move on, and come back to a moment at which it can be played. */
function stillUseful(picker: PickerName, { snapshot: { view, options, result } }: OpenGame): boolean {
  if (picker !== 'power') return offers(options, picker);
  return !result && view.game === 'cthluedo' && view.hand?.power != null;
}

/** A picker opened or closed, by whom and at which move. */
interface Choice {
  readonly picker: PickerName | null;
  readonly me: Seat | null;
  readonly seen: number;
}

export function useActing(openGame: OpenGame, prompt: string): Acting {
  const { seen, options, view } = openGame.snapshot;
  // On entering a room the picker opens by itself, unless it was closed at this very move.
  const [chosen, setChosen] = useState<Choice | null>(null);
  const [objection, setObjection] = useState<{ readonly reason: string; readonly prompt: string } | null>(null);
  const sending = useRef(false);

  if (chosen?.picker && (chosen.me !== view.me || !stillUseful(chosen.picker, openGame))) setChosen(null);
  const expected = view.phase === 'suggest' && offers(options, 'suggest') && chosen?.seen !== seen;
  const picker = chosen?.picker ?? (expected ? 'suggest' : null);

  const holdBots = useRef(openGame.holdBots);
  holdBots.current = openGame.holdBots;
  const choosingPower = picker === 'power';
  useEffect(() => {
    if (!choosingPower) return undefined;
    holdBots.current?.(true);
    return () => holdBots.current?.(false);
  }, [choosingPower]);

  const latestPrompt = useRef(prompt);
  latestPrompt.current = prompt;
  if (objection && objection.prompt !== prompt) setObjection(null);
  const object = (reason: string): void => setObjection({ reason, prompt: latestPrompt.current });

  return {
    picker,
    objection: objection?.reason ?? null,
    object,
    open(next) {
      setObjection(null);
      setChosen({ picker: next, me: view.me, seen });
    },
    async play(move) {
      if (sending.current) return;
      sending.current = true;
      setObjection(null);
      try {
        const refusal = await openGame.play(move);
        if (refusal) object(refusal.message);
        else setChosen((now) => (now?.picker === move.type ? null : now));
      } finally {
        sending.current = false;
      }
    },
  };
}
