import type { ReactElement } from 'react';
import type { Sitting } from '../table/sitting.js';
import { Notice } from '../ui/Notice.js';
import { ClouPad } from './ClouPad.js';
import { CthluedoPad } from './CthluedoPad.js';
import { levelInForce } from './help-levels.js';
import { useJottings } from './use-jottings.js';

interface NotebookProps {
  readonly sitting: Sitting;
}

function OwnNotebook({ sitting }: NotebookProps): ReactElement {
  const pencil = useJottings(sitting);
  const { view, result } = sitting.snapshot;
  const GamePad = sitting.setup.edition.game === 'clou' ? ClouPad : CthluedoPad;
  return (
    <>
      {pencil.outdated && (
        <Notice tone="error">
          A newer Foul Play saved your marks. Reload to see them; until then nothing here is saved.
        </Notice>
      )}
      {view.me === null && !result && (
        <Notice>This notebook is no player’s: anyone at this screen can read it, and its marks are not kept.</Notice>
      )}
      <GamePad sitting={sitting} pencil={pencil} level={levelInForce(sitting.help, pencil.jottings.level)} />
    </>
  );
}

/** On a shared device each seat gets a notebook of its own, so nothing of the last one's stays on screen. */
export function Notebook({ sitting }: NotebookProps): ReactElement {
  return <OwnNotebook key={sitting.snapshot.view.me} sitting={sitting} />;
}
