import type { ReactElement } from 'react';
import { ClouPad } from '../../../games/clou/ui/notebook/ClouPad.js';
import { CthluedoPad } from '../../../games/cthluedo/ui/notebook/CthluedoPad.js';
import { Notice } from '../../ui/Notice.js';
import type { OpenGame } from '../game/open-game.js';
import { levelInForce } from './help-levels.js';
import { usePencil } from './use-pencil.js';

interface NotebookProps {
  readonly openGame: OpenGame;
}

function OwnNotebook({ openGame }: NotebookProps): ReactElement {
  const pencil = usePencil(openGame);
  const { view, result } = openGame.snapshot;
  const GamePad = openGame.setup.edition.game === 'clou' ? ClouPad : CthluedoPad;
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
      <GamePad openGame={openGame} pencil={pencil} level={levelInForce(openGame.help, pencil.own.level)} />
    </>
  );
}

/** On a shared device each seat gets a notebook of its own, so nothing of the last one's stays on screen. */
export function Notebook({ openGame }: NotebookProps): ReactElement {
  return <OwnNotebook key={openGame.snapshot.view.me} openGame={openGame} />;
}
