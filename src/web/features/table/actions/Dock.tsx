import type { ReactElement, ReactNode } from 'react';
import { t } from '../../../../i18n/format.js';
import { classes } from '../../../ui/classes.js';
import type { OpenGame } from '../../game/open-game.js';
import { offers } from '../../game/options.js';
import type { TableExtras } from '../extras.js';
import { useScreen } from '../games.js';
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
  /** What has just happened. */
  readonly spotlight: ReactNode;
  readonly extras: TableExtras;
  /** Takes the place of the actions once the game is over. */
  readonly ending: ReactNode;
}

function Controls({ openGame, acting, extras }: DockProps): ReactElement {
  const { view, options } = openGame.snapshot;
  const screen = useScreen(openGame.setup);
  const idle = view.me !== null && screen.isOut(view, view.me);
  const isNew = view.round <= 1 && extras.coaching === undefined;
  const aside = idle && options.length === 0 ? screen.pastime(openGame.setup) : isNew && screen.ruleOfThumb(options);
  return (
    <>
      {aside && <p className={classes(styles.aside, 'soft')}>{t(aside)}</p>}
      <Choices openGame={openGame} acting={acting} />
      <ActionButtons openGame={openGame} acting={acting} extras={extras} />
      <div className={styles.other}>
        {idle && extras.idleActions}
        {extras.extraActions}
      </div>
    </>
  );
}

/** What has just happened, whose turn it is, the dice, and everything that can be done. */
export function Dock(props: DockProps): ReactElement {
  const { openGame, acting, prompt, deadlines, extras, ending, spotlight } = props;
  const { view, events, options, result } = openGame.snapshot;
  const lastThrow = view.phase === 'move' && events.findLast((event) => event.type === 'threw');
  const asking = useScreen(openGame.setup).awaitsAnswer(view);
  const choosing = offers(options, 'move');
  return (
    <section
      className={styles.dock}
      data-part="dock"
      data-mine={prompt.mine || undefined}
      data-asked={(prompt.mine && asking) || undefined}
      data-choosing={choosing || undefined}
      aria-label={t(actionWords.actions())}
    >
      <div className={styles.notices}>{extras.notice}</div>
      <div className={styles.line}>
        <p className={styles.prompt} data-part="prompt" tabIndex={-1}>
          {t(prompt.message, view.me)}
        </p>
        {lastThrow && <Dice key={lastThrow.seen} dice={lastThrow.dice} />}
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
      {spotlight}
    </section>
  );
}
