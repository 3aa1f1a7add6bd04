import type { ReactElement } from 'react';
import type { Option, SeatMove } from '../../../../games/registries/types.js';
import { t } from '../../../../i18n/format.js';
import { Button } from '../../../ui/Button.js';
import type { OpenGame } from '../../game/open-game.js';
import { useScreen } from '../games.js';
import type { Action } from './action.js';
import styles from './Dock.module.css';
import type { Acting } from './use-acting.js';
import { actionWords } from './words.js';

/** They never leave the page, so focus can rest on them through everyone's turns. One that cannot act says why. */
export function ActionButtons({
  openGame,
  acting,
}: {
  readonly openGame: OpenGame;
  readonly acting: Acting;
}): ReactElement {
  const { setup, snapshot } = openGame;
  const { view, options } = snapshot;
  const optionFor = (type: Option['type']): Option | undefined => options.find((option) => option.type === type);
  const screen = useScreen(setup);
  const usual = screen.usual.find(optionFor);

  // The rules may allow a move that the options leave out: on a shared device, and in a lesson.
  const withheld = view.me === null ? actionWords.needsCards() : actionWords.withheld();
  const press = ({ type, Picker }: Action): void => {
    const option = optionFor(type);
    if (!option) acting.object(screen.whyNot(setup, view, type, view.me ?? options[0]?.by) ?? withheld);
    else if (Picker) acting.open(type);
    // An option that needs no picker is a whole move.
    else void acting.play(option as SeatMove);
  };

  return (
    <div className={styles.buttons} data-part="buttons">
      {screen.actions(setup).map((action) => (
        <Button
          key={action.type}
          variant={action.type === usual ? 'primary' : 'plain'}
          aria-disabled={!optionFor(action.type)}
          data-action={action.type}
          data-key={action.key}
          onClick={() => press(action)}
        >
          {t(action.label)}
        </Button>
      ))}
    </div>
  );
}
