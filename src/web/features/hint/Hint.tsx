import { lazy, type ReactElement, Suspense, useState } from 'react';
import { t } from '../../../i18n/format.js';
import { Button } from '../../ui/Button.js';
import { Glyph } from '../../ui/Glyph.js';
import type { OpenGame } from '../game/open-game.js';
import { levelInForce } from '../notebook/help-levels.js';
import { readOwnNotes } from '../notebook/own-notes.js';
import type { HintProps } from './tip.js';
import { hintWords } from './words.js';

const HintPopover = lazy(() => import('./HintPopover.js'));

/** The popover's script is fetched at the first press. */
function HintButton(props: HintProps): ReactElement {
  const [asked, setAsked] = useState(false);
  const button = (
    <Button
      variant="quiet"
      aria-haspopup="dialog"
      {...(!asked && { 'aria-expanded': false, onClick: () => setAsked(true) })}
    >
      <Glyph name="search" />
      {t(hintWords.hint())}
    </Button>
  );
  return asked ? (
    <Suspense fallback={button}>
      <HintPopover button={button} {...props} />
    </Suspense>
  ) : (
    button
  );
}

/** A button that gives a hint. There is none for an onlooker, or at the paper level. */
export function Hint({ openGame }: { readonly openGame: OpenGame }): ReactElement | null {
  const { view, result } = openGame.snapshot;
  const level = levelInForce(openGame.help, readOwnNotes(openGame.notes)?.level ?? null);
  if (level === 'paper' || view.me === null || result) return null;
  return <HintButton key={view.me} openGame={openGame} level={level} />;
}
