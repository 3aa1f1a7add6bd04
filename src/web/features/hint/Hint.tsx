import { type ComponentProps, lazy, type ReactElement, Suspense, useState } from 'react';
import { t } from '../../../i18n/format.js';
import { Button } from '../../ui/Button.js';
import { Glyph } from '../../ui/Glyph.js';
import { fetchLater } from '../../ui/later.js';
import { usePaced } from '../../ui/pace.js';
import type { OpenGame } from '../game/open-game.js';
import { levelInForce } from '../notebook/help-levels.js';
import { readOwnNotes } from '../notebook/own-notes.js';
import type { HintProps } from './tip.js';
import { hintWords } from './words.js';

const fetchPopover = (): Promise<typeof import('./HintPopover.js')> => import('./HintPopover.js');
const HintPopover = lazy(fetchPopover);
fetchLater(fetchPopover);

/** A plain button stands in for the popover's own until the first press. */
function HintButton(props: HintProps): ReactElement {
  const [asked, setAsked] = useState(false);
  const fetching = usePaced(asked, false);
  const button = (state?: ComponentProps<'button'>): ReactElement => (
    <Button variant="quiet" aria-haspopup="dialog" {...state}>
      <Glyph name="search" />
      {t(hintWords.hint())}
    </Button>
  );
  const plain = button({ 'aria-expanded': asked, onClick: () => setAsked(true) });
  return fetching ? (
    <Suspense fallback={plain}>
      <HintPopover button={button()} {...props} />
    </Suspense>
  ) : (
    plain
  );
}

/** A button that gives a hint. There is none for an onlooker, or at the paper level. */
export function Hint({ openGame }: { readonly openGame: OpenGame }): ReactElement | null {
  const { view, result } = openGame.snapshot;
  const level = levelInForce(openGame.help, readOwnNotes(openGame.notes)?.level ?? null);
  if (level === 'paper' || view.me === null || result) return null;
  return <HintButton key={view.me} openGame={openGame} level={level} />;
}
