import { Popover } from 'radix-ui';
import { type ReactElement, Suspense, use } from 'react';
import { t } from '../../../i18n/format.js';
import { Button } from '../../ui/Button.js';
import { classes } from '../../ui/classes.js';
import { Glyph } from '../../ui/Glyph.js';
import type { OpenGame } from '../game/open-game.js';
import { levelInForce } from '../notebook/help-levels.js';
import { readOwnNotes } from '../notebook/own-notes.js';
import { hints } from './games.js';
import styles from './Hint.module.css';
import { TipText } from './TipText.js';
import { CoachTip, type HintProps } from './tip.js';
import { hintWords } from './words.js';

function HintText(props: HintProps): ReactElement {
  const { setup, snapshot } = props.openGame;
  const coached = use(CoachTip);
  if (coached) return <TipText tip={coached} reader={snapshot.view.me} />;
  const GameHint = hints.use(setup.edition.game);
  return <GameHint {...props} />;
}

/** A button that gives a hint. There is none for an onlooker, or at the paper level. */
export function Hint({ openGame }: { readonly openGame: OpenGame }): ReactElement | null {
  const { view, result } = openGame.snapshot;
  const level = levelInForce(openGame.help, readOwnNotes(openGame.notes)?.level ?? null);
  if (level === 'paper' || view.me === null || result) return null;
  return (
    <Popover.Root key={view.me}>
      <Popover.Trigger asChild>
        <Button variant="quiet">
          <Glyph name="search" />
          {t(hintWords.hint())}
        </Button>
      </Popover.Trigger>
      <Popover.Portal>
        <Popover.Content
          className={classes('paper', styles.hint)}
          aria-label={t(hintWords.hint())}
          side="bottom"
          sideOffset={6}
          collisionPadding={8}
        >
          <div role="status">
            <Suspense>
              <HintText openGame={openGame} level={level} />
            </Suspense>
          </div>
          <Popover.Close asChild>
            <Button variant="quiet" aria-label={t(hintWords.close())}>
              <Glyph name="close" />
            </Button>
          </Popover.Close>
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
