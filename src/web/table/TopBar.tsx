import type { ReactElement, ReactNode } from 'react';
import { Hint } from '../hint/Hint.js';
import { Button } from '../ui/Button.js';
import { Glyph } from '../ui/Glyph.js';
import type { Sitting } from './sitting.js';
import type { DialogName } from './TableDialogs.js';

interface TopBarProps {
  readonly sitting: Sitting;
  readonly header: ReactNode;
  readonly show: (name: DialogName) => void;
}

export function TopBar({ sitting, header, show }: TopBarProps): ReactElement {
  const { view } = sitting.snapshot;
  return (
    <>
      <div className="table-title">
        <h1>{sitting.setup.edition.title}</h1>
        <p className="table-round">
          Round {Math.max(1, view.round)}
          {view.game === 'cthluedo' && ` of ${view.dawn}`}
        </p>
      </div>
      <div className="table-tools">
        {header}
        <Hint sitting={sitting} />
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
