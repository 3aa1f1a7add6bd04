import { useEffect, useRef, useState } from 'react';
import type { Seat } from '../../../../core/events.js';
import { reasonOf } from '../../../../core/refusal.js';
import type { SeatMove } from '../../../../games/registries/types.js';
import { t } from '../../../../i18n/format.js';
import type { Message } from '../../../../i18n/message.js';
import { afterTap } from '../../../ui/touch.js';
import type { OpenGame } from '../../game/open-game.js';
import { offers } from '../../game/options.js';
import type { GameScreen } from '../game-screen.js';
import type { Action } from './action.js';
import { actionWords } from './words.js';

type PickerName = Action['type'];

/** Making moves, and what the screen remembers between a press and its move. */
export interface Acting {
  /** The action whose picker is open. */
  readonly picker: Action | null;
  /** Why the last press did nothing. */
  readonly objection: string | null;
  /** A move is on its way to the referee. */
  readonly sending: boolean;
  /** Makes the action's move, opens its picker, or says why it can do neither. */
  press(action: Action): void;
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

export function useActing(screen: GameScreen, openGame: OpenGame, prompt: string): Acting {
  const actions = screen.actions(openGame.setup);
  const { seen, options, view, result } = openGame.snapshot;
  const [chosen, setChosen] = useState<Choice | null>(null);
  const [objection, setObjection] = useState<{ readonly reason: string; readonly prompt: string } | null>(null);
  const [sending, setSending] = useState(false);
  // Two taps can come before one render.
  const sent = useRef(false);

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
  // Bots that were held before the move is on offer could not get to the moment when it is.
  const holding = picker?.holdsBots && offers(options, picker.type);
  useEffect(() => {
    if (!holding) return undefined;
    holdBots.current?.(true);
    return () => holdBots.current?.(false);
  }, [holding]);

  const latestPrompt = useRef(prompt);
  latestPrompt.current = prompt;
  if (objection && objection.prompt !== prompt) setObjection(null);
  const object = (reason: Message): void => setObjection({ reason: t(reason, view.me), prompt: latestPrompt.current });

  const open = (next: PickerName | null): void =>
    afterTap(() => {
      setObjection(null);
      setChosen({ picker: next, me: view.me, seen });
    });
  const play = async (move: SeatMove): Promise<void> => {
    if (sent.current) return;
    sent.current = true;
    setSending(true);
    setObjection(null);
    try {
      const refusal = await openGame.play(move);
      if (refusal) object(reasonOf(refusal));
      else setChosen((now) => (now?.picker === move.type ? null : now));
    } finally {
      sent.current = false;
      setSending(false);
    }
  };
  const press = ({ type, Picker, outlastsOffer }: Action): void => {
    const option = options.find((offered) => offered.type === type);
    // The rules may allow a move that the options leave out: on a shared device, and in a lesson.
    const withheld = view.me === null ? actionWords.needsCards() : actionWords.withheld();
    if (Picker && (option || outlastsOffer?.(view))) open(type);
    // An option that needs no picker is a whole move.
    else if (option) void play(option as SeatMove);
    else object(screen.whyNot(openGame.setup, view, type, view.me ?? options[0]?.by) ?? withheld);
  };

  return { picker, objection: objection?.reason ?? null, sending, object, open, play, press };
}
