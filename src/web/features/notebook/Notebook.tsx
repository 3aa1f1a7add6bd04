import { type ReactElement, Suspense } from 'react';
import { type Reader, t } from '../../../i18n/format.js';
import { Notice } from '../../ui/Notice.js';
import { usePaced } from '../../ui/pace.js';
import type { OpenGame } from '../game/open-game.js';
import { pads } from './games.js';
import { levelInForce } from './help-levels.js';
import { usePencil } from './use-pencil.js';
import { padWords } from './words.js';

interface NotebookProps {
  readonly openGame: OpenGame;
  /** The seat that is called "you", if that is not the one whose notebook this is. Null for nobody. */
  readonly reader?: Reader;
}

function OwnNotebook({ openGame, reader = openGame.snapshot.view.me }: NotebookProps): ReactElement {
  const pencil = usePencil(openGame);
  const GamePad = pads.use(openGame.setup.edition.game);
  const { view, result } = openGame.snapshot;

  return (
    <>
      {pencil.outdated && <Notice tone="error">{t(padWords.outdated())}</Notice>}
      {view.me === null && !result && !openGame.keepsNotes && <Notice>{t(padWords.nobodys())}</Notice>}
      <GamePad
        openGame={openGame}
        pencil={pencil}
        reader={reader}
        level={levelInForce(openGame.help, pencil.own.level)}
      />
    </>
  );
}

/** On a shared device each seat gets a notebook of its own, so nothing of the last one's stays on screen. */
export function Notebook(props: NotebookProps): ReactElement | null {
  if (!usePaced(true, false)) return null;
  return (
    <Suspense>
      <OwnNotebook key={props.openGame.snapshot.view.me} {...props} />
    </Suspense>
  );
}
