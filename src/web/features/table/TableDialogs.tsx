import type { ReactElement, ReactNode } from 'react';
import { castWords } from '../../../art/words.js';
import type { Setup } from '../../../engine/setup.js';
import type { Option } from '../../../games/registries/types.js';
import { t } from '../../../i18n/format.js';
import type { Message } from '../../../i18n/message.js';
import { Button } from '../../ui/Button.js';
import { Dialog } from '../../ui/Dialog.js';
import { Switch } from '../../ui/fields.js';
import { later } from '../../ui/later.js';
import { useStored } from '../../ui/storage.js';
import type { OpenGame } from '../game/open-game.js';
import { TableRules } from '../rules/TableRules.js';
import { obviousMovesOn } from './actions/use-unasked.js';
import type { TableExtras } from './extras.js';
import { useScreen } from './games.js';
import { shortcutsOf, shortcutsOn } from './keyboard/shortcuts.js';
import { whatIsWhere, whereIsEveryone } from './news/whereabouts.js';
import styles from './TableDialogs.module.css';
import { keyWords, tableWords } from './words.js';

const Cast = later(async () => (await import('../rules/Cast.js')).Cast);

export type DialogName = 'menu' | 'rules' | 'cast' | 'where' | 'keys';

export interface TableDialogProps {
  readonly name: DialogName;
  readonly openGame: OpenGame;
  readonly extras: TableExtras;
  /** The move whose picker is open. */
  readonly picking: Option['type'] | undefined;
  /** The suspect whose story was asked for. */
  readonly about: string | undefined;
  readonly show: (name: DialogName | null) => void;
}

function Sentences({ lines }: { readonly lines: readonly string[] }): ReactElement {
  return (
    <ul className={styles.sentences}>
      {lines.map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
}

function Whereabouts({ openGame: { setup, snapshot } }: { readonly openGame: OpenGame }): ReactElement {
  const screen = useScreen(setup);
  const say = (line: Message): string => t(line, snapshot.view.me);
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: focus reads it aloud, and lets the keyboard scroll the dialog */}
      <div tabIndex={0} data-autofocus>
        <Sentences lines={whereIsEveryone(screen, setup, snapshot.view).map(say)} />
      </div>
      <h3>{t(screen.roomsTitle())}</h3>
      <Sentences lines={whatIsWhere(screen, setup, snapshot.view).map(say)} />
    </>
  );
}

function Keys({ setup }: { readonly setup: Setup }): ReactElement {
  const screen = useScreen(setup);
  return (
    <>
      <Switch label={t(keyWords.single())} checked={useStored(shortcutsOn)} onChange={shortcutsOn.set} />
      <dl className={styles.keys}>
        {shortcutsOf(screen.actions(setup), !screen.surface?.(setup)).map(([key, meaning]) => (
          <div key={key}>
            <dt>
              <kbd>{key}</kbd>
            </dt>
            <dd>{t(meaning)}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

const TITLES: Readonly<Record<DialogName, Message>> = {
  menu: tableWords.menu(),
  rules: tableWords.rules(),
  cast: castWords.title(),
  where: tableWords.where(),
  keys: tableWords.keys(),
};

function Contents({ name, openGame, extras, picking, about, show }: TableDialogProps): ReactNode {
  const screen = useScreen(openGame.setup);
  const obvious = useStored(obviousMovesOn);
  if (name === 'where') return <Whereabouts openGame={openGame} />;
  if (name === 'keys') return <Keys setup={openGame.setup} />;
  if (name === 'rules')
    return <TableRules setup={openGame.setup} now={screen.rulesNow(openGame.snapshot.view, picking)} />;
  if (name === 'cast') {
    return (
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll the dialog
      <div className="stack" tabIndex={0} data-autofocus>
        <Cast edition={openGame.setup.edition} first={about} />
      </div>
    );
  }
  const others = (['rules', 'cast', 'where', 'keys'] as const).filter(
    (other) => other !== 'where' || !screen.surface?.(openGame.setup),
  );
  return (
    <>
      <div className="row">
        {others.map((other) => (
          <Button key={other} onClick={() => show(other)}>
            {t(TITLES[other])}
          </Button>
        ))}
      </div>
      {extras.againstBots && screen.obviousMove && (
        <Switch
          label={t(tableWords.obviousMoves())}
          hint={t(tableWords.obviousMovesHint())}
          checked={obvious}
          onChange={obviousMovesOn.set}
        />
      )}
      {extras.menu?.(() => show(null))}
    </>
  );
}

export function TableDialog(props: TableDialogProps): ReactElement {
  const { name, show } = props;
  return (
    <Dialog key={name} title={t(TITLES[name])} wide={name === 'rules' || name === 'cast'} onClose={() => show(null)}>
      <Contents {...props} />
    </Dialog>
  );
}
