import type { ReactElement } from 'react';
import { t } from '../../../../i18n/format.js';
import { Button } from '../../../ui/Button.js';
import { Glyph } from '../../../ui/Glyph.js';
import type { OpenGame } from '../../game/open-game.js';
import { offers } from '../../game/options.js';
import type { TableExtras } from '../extras.js';
import { useScreen } from '../games.js';
import { dropSecondClick } from './clicks.js';
import styles from './Dock.module.css';
import type { Acting } from './use-acting.js';
import { actionWords } from './words.js';

interface ActionButtonsProps {
  readonly openGame: OpenGame;
  readonly acting: Acting;
  readonly extras: TableExtras;
}

/** What can be done now, with the usual thing last and largest. The keys of the rest say why they cannot be. */
export function ActionButtons({ openGame, acting, extras }: ActionButtonsProps): ReactElement {
  const { setup, snapshot } = openGame;
  const { view, options, waiting } = snapshot;
  const screen = useScreen(setup);
  const usual = screen.usual(view).find((type) => offers(options, type));
  const awaited = view.me !== null && waiting.includes(view.me);
  // A question has its own answers, and a coach offers one thing at a time.
  const answering = offers(options, 'pass') || (view.me !== null && screen.isOut(view, view.me));
  const standsBy = !answering && extras.coaching === undefined;
  const shown = screen
    .actions(setup)
    .filter(({ type, outlastsOffer }) => (offers(options, type) ? !answering : standsBy && outlastsOffer?.(view)))
    .sort((a, b) => Number(a.type === usual) - Number(b.type === usual));

  return (
    <div className={styles.buttons} data-part="buttons" onClickCapture={dropSecondClick}>
      {shown.map((action) => (
        <Button
          key={action.type}
          variant={action.type === usual ? 'primary' : 'plain'}
          data-action={action.type}
          onClick={() => acting.press(action)}
        >
          {setup.edition.missing && action.glyph && <Glyph name={action.glyph} />}
          {t(action.label)}
        </Button>
      ))}
      {extras.onHurry && !extras.skipping && (!awaited || options.length === 0) && (
        <Button className={styles.hurry} onClick={extras.onHurry}>
          {t(actionWords.hurry())}
          <Glyph name="right" />
        </Button>
      )}
    </div>
  );
}
