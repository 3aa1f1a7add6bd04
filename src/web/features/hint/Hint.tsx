import { Popover } from 'radix-ui';
import { lazy, type ReactElement, Suspense } from 'react';
import { Button } from '../../ui/Button.js';
import { Glyph } from '../../ui/Glyph.js';
import type { OpenGame } from '../game/open-game.js';
import { levelInForce } from '../notebook/help-levels.js';
import { readJottings } from '../notebook/jottings.js';
import './Hint.css';

const HintText = lazy(() => import('./HintText.js'));

/** A button that gives a hint. There is none for an onlooker, or at the paper level. */
export function Hint({ openGame }: { readonly openGame: OpenGame }): ReactElement | null {
  const { view, result } = openGame.snapshot;
  const level = levelInForce(openGame.help, readJottings(openGame.notes)?.level ?? null);
  if (level === 'paper' || view.me === null || result) return null;
  return (
    <Popover.Root key={view.me}>
      <Popover.Trigger asChild>
        <Button variant="quiet">
          <Glyph name="search" />
          Hint
        </Button>
      </Popover.Trigger>
      <Popover.Portal>
        <Popover.Content className="hint paper" aria-label="Hint" side="bottom" sideOffset={6} collisionPadding={8}>
          <div role="status">
            <Suspense>
              <HintText openGame={openGame} level={level} />
            </Suspense>
          </div>
          <Popover.Close asChild>
            <Button variant="quiet" aria-label="Close the hint">
              <Glyph name="close" />
            </Button>
          </Popover.Close>
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
