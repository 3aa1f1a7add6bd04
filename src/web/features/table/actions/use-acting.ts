import { useEffect, useRef, useState } from 'react';
import type { Seat } from '../../../../core/events.js';
import { reasonOf } from '../../../../core/refusal.js';
import type { SeatMove } from '../../../../games/registries/types.js';
import { t } from '../../../../i18n/format.js';
import type { Message } from '../../../../i18n/message.js';
import type { OpenGame } from '../../game/open-game.js';
import { offers } from '../../game/options.js';
import type { Action } from './action.js';

type PickerName = Action['type'];

/** Making moves, and what the screen remembers between a press and its move. */
export interface Acting {
  /** The action whose picker is open. */
  readonly picker: Action | null;
  /** Why the last press did nothing. */
  readonly objection: string | null;
  open(picker: PickerName | null): void;
  object(reason: Message): void;
  play(move: SeatMove): Promise<void>;
}

/** A picker opened or closed, by whom and at which move. */
interface Choice {
  readonly picker: PickerName | null;
  readonly me: Seat | null;
  readonly seen: number;
}

export function useActing(actions: readonly Action[], openGame: OpenGame, prompt: string): Acting {
  const { seen, options, view, result } = openGame.snapshot;
  const [chosen, setChosen] = useState<Choice | null>(null);
  const [objection, setObjection] = useState<{ readonly reason: string; readonly prompt: string } | null>(null);
  const sending = useRef(false);

  const opened = actions.find(({ type }) => type === chosen?.picker);
  const useful = opened && (offers(options, opened.type) || (!result && opened.outlastsOffer?.(view)));
  if (opened && (chosen?.me !== view.me || !useful)) setChosen(null);
  // One that was closed at this very move stays closed.
  const unasked = actions.find(
    (action) => action.opensUnasked?.(view) && offers(options, action.type) && chosen?.seen !== seen,
  );
  const picker = opened ?? unasked ?? null;

  const holdBots = useRef(openGame.holdBots);
  holdBots.current = openGame.holdBots;
  const holding = picker?.holdsBots;
  useEffect(() => {
    if (!holding) return undefined;
    holdBots.current?.(true);
    return () => holdBots.current?.(false);
  }, [holding]);

  const latestPrompt = useRef(prompt);
  latestPrompt.current = prompt;
  if (objection && objection.prompt !== prompt) setObjection(null);
  const object = (reason: Message): void => setObjection({ reason: t(reason, view.me), prompt: latestPrompt.current });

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
        if (refusal) object(reasonOf(refusal));
        else setChosen((now) => (now?.picker === move.type ? null : now));
      } finally {
        sending.current = false;
      }
    },
  };
}
