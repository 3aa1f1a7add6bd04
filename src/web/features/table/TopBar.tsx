import type { ReactElement, ReactNode } from 'react';
import { Button } from '../../ui/Button.js';
import { Glyph } from '../../ui/Glyph.js';
import type { OpenGame } from '../game/open-game.js';
import { Hint } from '../hint/Hint.js';
import type { DialogName } from './TableDialogs.js';

interface TopBarProps {
  readonly openGame: OpenGame;
  readonly header: ReactNode;
  readonly show: (name: DialogName) => void;
}

export function TopBar({ openGame, header, show }: TopBarProps): ReactElement {
  const { view } = openGame.snapshot;
  return (
    <>
      <div className="table-title">
        <h1>{openGame.setup.edition.title}</h1>
        <p className="table-round">
          Round {Math.max(1, view.round)}
          {view.game === 'cthluedo' && ` of ${view.dawn}`}
        </p>
      </div>
      <div className="table-tools">
        {header}
        <Hint openGame={openGame} />
        <Button
          variant="quiet"
          className="table-where"
          aria-label="Where is everyone?"
          title="Where is everyone?"
          onClick={() => show('where')}
        >
          <Glyph name="people" />
        </Button>
        <Button variant="quiet" aria-label="Rules" title="Rules" onClick={() => show('rules')}>
          <Glyph name="book" />
        </Button>
        <Button variant="quiet" aria-label="Menu" title="Menu" onClick={() => show('menu')}>
          <Glyph name="menu" />
        </Button>
      </div>
    </>
  );
}
