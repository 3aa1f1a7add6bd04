import { type ReactElement, type ReactNode, useEffect, useRef } from 'react';
import { t } from '../../../../i18n/format.js';
import { classes } from '../../../ui/classes.js';
import type { OpenGame } from '../../game/open-game.js';
import { offers } from '../../game/options.js';
import type { TableExtras } from '../extras.js';
import { useScreen } from '../games.js';
import { focusChoices } from '../keyboard/focus.js';
import { ActionButtons } from './ActionButtons.js';
import { Choices } from './Choices.js';
import { Dice } from './Dice.js';
import styles from './Dock.module.css';
import type { Prompt } from './prompt.js';
import type { Acting } from './use-acting.js';
import { Warning } from './Warning.js';
import { actionWords } from './words.js';

interface DockProps {
  readonly openGame: OpenGame;
  readonly acting: Acting;
  readonly prompt: Prompt;
  readonly deadlines: readonly string[];
  /** The last thing that happened, for a screen with no room for the log. */
  readonly latest: string | undefined;
  readonly extras: TableExtras;
  /** Takes the place of the actions once the game is over. */
  readonly ending: ReactNode;
}

function Controls({ openGame, acting, latest, extras }: DockProps): ReactElement {
  const { view, options } = openGame.snapshot;
  const screen = useScreen(openGame.setup);
  const idle = view.me !== null && screen.isOut(view, view.me);
  return (
    <>
      <Choices openGame={openGame} acting={acting} />
      {latest && <p className={styles.latest}>{latest}</p>}
      {!idle && (view.me !== null || options.length > 0) && <ActionButtons openGame={openGame} acting={acting} />}
      {idle && options.length === 0 && <p className={classes(styles.pastime, 'soft')}>{t(screen.pastime())}</p>}
      <div className={styles.other}>
        {idle && extras.idleActions}
        {extras.extraActions}
      </div>
    </>
  );
}

/** Whose turn it is, the dice, and everything that can be done. */
export function Dock(props: DockProps): ReactElement {
  const { openGame, acting, prompt, deadlines, extras, ending } = props;
  const { view, events, options, result } = openGame.snapshot;
  const lastThrow = events.findLast((event) => event.type === 'threw');
  const dock = useRef<HTMLElement>(null);

  // Only my own roll leads here, so this never moves focus under someone who is listening to others' moves.
  const choosing = offers(options, 'move');
  useEffect(() => {
    if (choosing && document.activeElement?.matches('[data-action=roll]')) focusChoices(dock.current);
  }, [choosing]);
  // Likewise only my own press ends my turn, and the next begins with a roll.
  const myTurn = view.turn === view.me;
  useEffect(() => {
    if (!myTurn && document.activeElement?.matches('[data-action=end]'))
      dock.current?.querySelector<HTMLElement>('[data-action=roll]')?.focus();
  }, [myTurn]);

  return (
    <section
      ref={dock}
      className={styles.dock}
      data-part="dock"
      data-mine={prompt.mine || undefined}
      aria-label={t(actionWords.actions())}
    >
      {extras.notice}
      <div className={styles.line}>
        <p className={styles.prompt} data-part="prompt" tabIndex={-1}>
          {t(prompt.message, view.me)}
        </p>
        {lastThrow && !result && (
          <div className={view.dice ? undefined : styles.oldDice}>
            <Dice key={lastThrow.seen} dice={lastThrow.dice} />
          </div>
        )}
      </div>
      {deadlines.map((deadline) => (
        <Warning key={deadline}>{deadline}</Warning>
      ))}
      {result ? (
        <div className={styles.other}>{ending}</div>
      ) : extras.actions ? (
        <div className={styles.other}>{extras.actions}</div>
      ) : (
        <Controls {...props} />
      )}
      <Warning role="alert">{acting.picker === null && acting.objection}</Warning>
    </section>
  );
}
