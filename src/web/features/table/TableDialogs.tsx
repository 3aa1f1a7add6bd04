import type { ReactElement, ReactNode } from 'react';
import { boardOf } from '../../../board/board.js';
import type { GameName } from '../../../edition/edition.js';
import { Button } from '../../ui/Button.js';
import { Dialog } from '../../ui/Dialog.js';
import { Switch } from '../../ui/fields.js';
import { useStored } from '../../ui/storage.js';
import type { OpenGame } from '../game/open-game.js';
import { TableRules } from '../rules/TableRules.js';
import { shortcutsOf, shortcutsOn } from './keyboard/shortcuts.js';
import { whatIsWhere, whereIsEveryone } from './news/whereabouts.js';
import type { TableSlots } from './slots.js';

export type DialogName = 'menu' | 'rules' | 'where' | 'keys';

interface TableDialogProps {
  readonly name: DialogName;
  readonly openGame: OpenGame;
  readonly menu: TableSlots['menu'];
  readonly show: (name: DialogName | null) => void;
}

function Sentences({ lines }: { readonly lines: readonly string[] }): ReactElement {
  return (
    <ul className="table-sentences">
      {lines.map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
}

function Whereabouts({ openGame: { setup, snapshot } }: { readonly openGame: OpenGame }): ReactElement {
  const board = boardOf(setup.edition);
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: focus reads it aloud, and lets the keyboard scroll the dialog */}
      <div tabIndex={0} data-autofocus>
        <Sentences lines={whereIsEveryone(setup, board, snapshot.view)} />
      </div>
      <h3>{setup.edition.game === 'clou' ? 'Rooms' : 'Locations'}</h3>
      <Sentences lines={whatIsWhere(setup, board, snapshot.view)} />
    </>
  );
}

function Keys({ game }: { readonly game: GameName }): ReactElement {
  return (
    <>
      <Switch label="Single-key shortcuts" checked={useStored(shortcutsOn)} onChange={shortcutsOn.set} />
      <dl className="table-keys">
        {shortcutsOf(game).map(([key, meaning]) => (
          <div key={key}>
            <dt>
              <kbd>{key}</kbd>
            </dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

const TITLES: Readonly<Record<DialogName, string>> = {
  menu: 'Menu',
  rules: 'Rules',
  where: 'Where is everyone?',
  keys: 'Keys',
};

function contentsOf({ name, openGame, menu, show }: TableDialogProps): ReactNode {
  if (name === 'where') return <Whereabouts openGame={openGame} />;
  if (name === 'keys') return <Keys game={openGame.setup.edition.game} />;
  if (name === 'rules') return <TableRules setup={openGame.setup} />;
  return (
    <>
      <div className="row">
        {(['rules', 'where', 'keys'] as const).map((other) => (
          <Button key={other} onClick={() => show(other)}>
            {TITLES[other]}
          </Button>
        ))}
      </div>
      {menu?.(() => show(null))}
    </>
  );
}

export function TableDialog(props: TableDialogProps): ReactElement {
  const { name, show } = props;
  return (
    <Dialog key={name} title={TITLES[name]} wide={name === 'rules'} onClose={() => show(null)}>
      {contentsOf(props)}
    </Dialog>
  );
}
