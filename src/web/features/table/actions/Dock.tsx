import { type ReactElement, type ReactNode, useEffect, useRef } from 'react';
import type { Board } from '../../../../board/board.js';
import type { OpenGame } from '../../game/open-game.js';
import { offers } from '../../game/options.js';
import { isOut } from '../../game/seats.js';
import { focusChoices } from '../keyboard/focus.js';
import type { TableSlots } from '../slots.js';
import { ActionButtons } from './ActionButtons.js';
import { Choices } from './Choices.js';
import { Dice } from './Dice.js';
import type { Prompt } from './prompt.js';
import type { Acting } from './use-acting.js';
import './Dock.css';

interface DockProps {
  readonly openGame: OpenGame;
  readonly board: Board;
  readonly acting: Acting;
  readonly prompt: Prompt;
  readonly omens: readonly string[];
  /** The last thing that happened, for a screen with no room for the log. */
  readonly latest: string | undefined;
  readonly slots: TableSlots;
  /** Takes the place of the actions once the game is over. */
  readonly ending: ReactNode;
}

const PASTIMES = {
  clou: 'You are out, but you know the truth. Watch them hunt for it: you still show cards.',
  cthluedo: 'You are dead. Your notebook stays open: work out who is hunting whom.',
};

function Controls({ openGame, board, acting, latest, slots }: DockProps): ReactElement {
  const { view, options } = openGame.snapshot;
  const idle = view.me !== null && isOut(view, view.me);
  return (
    <>
      <Choices openGame={openGame} board={board} acting={acting} />
      {latest && <p className="dock-latest">{latest}</p>}
      {!idle && (view.me !== null || options.length > 0) && <ActionButtons openGame={openGame} acting={acting} />}
      {idle && options.length === 0 && <p className="dock-pastime soft">{PASTIMES[view.game]}</p>}
      <div className="dock-other">
        {idle && slots.idleActions}
        {slots.extraActions}
      </div>
    </>
  );
}

/** Whose turn it is, the dice, and everything that can be done. */
export function Dock(props: DockProps): ReactElement {
  const { openGame, acting, prompt, omens, slots, ending } = props;
  const { view, events, options, result } = openGame.snapshot;
  const lastThrow = events.findLast((event) => event.type === 'threw');
  const dock = useRef<HTMLElement>(null);

  // Only my own roll leads here, so this never moves focus under someone who is listening to others' moves.
  const choosing = offers(options, 'move');
  useEffect(() => {
    if (choosing && document.activeElement?.matches('.dock-roll')) focusChoices(dock.current);
  }, [choosing]);
  // Likewise only my own press ends my turn, and the next begins with a roll.
  const myTurn = view.turn === view.me;
  useEffect(() => {
    if (!myTurn && document.activeElement?.matches('.dock-end'))
      dock.current?.querySelector<HTMLElement>('.dock-roll')?.focus();
  }, [myTurn]);

  return (
    <section ref={dock} className={`dock ${prompt.mine ? 'dock-mine' : ''}`} aria-label="Actions">
      {slots.notice}
      <div className="dock-line">
        <p className="dock-prompt" tabIndex={-1}>
          {prompt.text}
        </p>
        {lastThrow && !result && (
          <div className={view.dice ? undefined : 'dock-old-dice'}>
            <Dice key={lastThrow.seen} dice={lastThrow.dice} />
          </div>
        )}
      </div>
      {omens.map((omen) => (
        <p key={omen} className="dock-omen">
          {omen}
        </p>
      ))}
      {result ? (
        <div className="dock-other">{ending}</div>
      ) : slots.actions ? (
        <div className="dock-other">{slots.actions}</div>
      ) : (
        <Controls {...props} />
      )}
      <p className="dock-objection" role="alert">
        {acting.picker === null && acting.objection}
      </p>
    </section>
  );
}
