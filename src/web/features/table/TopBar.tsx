import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { TRAITS } from '../../../games/registries/traits.js';
import { t } from '../../../i18n/format.js';
import type { Message } from '../../../i18n/message.js';
import { Button } from '../../ui/Button.js';
import { Glyph } from '../../ui/Glyph.js';
import type { OpenGame } from '../game/open-game.js';
import { Hint } from '../hint/Hint.js';
import { Fitted } from './Fitted.js';
import { useScreen } from './games.js';
import type { DialogName } from './TableDialogs.js';
import styles from './TopBar.module.css';
import { tableWords } from './words.js';

interface TopBarProps {
  readonly openGame: OpenGame;
  readonly header: ReactNode;
  readonly show: (name: DialogName) => void;
}

export function TopBar({ openGame, header, show }: TopBarProps): ReactElement {
  const screen = useScreen(openGame.setup);
  const { title, game } = openGame.setup.edition;
  const opens = (name: DialogName, label: Message): ComponentProps<'button'> => ({
    'aria-label': t(label),
    title: t(label),
    onClick: () => show(name),
  });
  return (
    <>
      <div className={styles.title}>
        <h1 title={title}>
          <Fitted text={title} shorter={[TRAITS[game].title]} />
        </h1>
        <p className={styles.round}>{t(screen.tellRound(openGame.snapshot.view))}</p>
      </div>
      <div className={styles.tools}>
        {header}
        <Hint openGame={openGame} />
        {!screen.surface?.(openGame.setup) && (
          <Button variant="quiet" className={styles.where} {...opens('where', tableWords.where())}>
            <Glyph name="people" />
          </Button>
        )}
        <Button variant="quiet" {...opens('rules', tableWords.rules())}>
          <Glyph name="book" />
        </Button>
        <Button variant="quiet" {...opens('menu', tableWords.menu())}>
          <Glyph name="menu" />
        </Button>
      </div>
    </>
  );
}
