import type { ReactElement } from 'react';
import type { Option } from '../../../../games/registries/types.js';
import { whyNot } from '../../../../games/registries/why-not.js';
import { Button } from '../../../ui/Button.js';
import type { OpenGame } from '../../game/open-game.js';
import type { Acting } from './use-acting.js';

interface Action {
  readonly type: Option['type'];
  readonly label: string;
  readonly key: string;
}

const ROLL: Action = { type: 'roll', label: 'Roll', key: 'R' };
const END: Action = { type: 'end', label: 'End turn', key: 'E' };
const ACTIONS: Readonly<Record<'clou' | 'cthluedo', readonly Action[]>> = {
  clou: [
    ROLL,
    { type: 'passage', label: 'Passage', key: 'P' },
    { type: 'suggest', label: 'Suggest', key: 'S' },
    { type: 'accuse', label: 'Accuse', key: 'A' },
    END,
  ],
  cthluedo: [ROLL, { type: 'attack', label: 'Attack', key: 'A' }, { type: 'power', label: 'Power', key: 'P' }, END],
};

/** The first of these on offer is the usual thing to do. */
const USUAL: readonly Option['type'][] = ['roll', 'suggest', 'passage', 'end'];

/** For a move that the rules allow but the options leave out: on a shared device, and in a lesson. */
const PRIVATE = 'That needs your cards: take the device and look at them first.';
const WITHHELD = 'That is not on offer just now.';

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
  const usual = USUAL.find(optionFor);

  const press = (type: Option['type']): void => {
    const option = optionFor(type);
    if (!option)
      acting.object(whyNot(setup, view, type, view.me ?? options[0]?.by) ?? (view.me === null ? PRIVATE : WITHHELD));
    else if (option.type === 'suggest' || option.type === 'accuse') acting.open(option.type);
    else if (option.type === 'attack' || option.type === 'power') acting.open(option.type);
    else void acting.play(option);
  };

  return (
    <div className="dock-buttons">
      {ACTIONS[view.game]
        .filter(({ type }) => type !== 'passage' || setup.edition.passages.length > 0)
        .map(({ type, label, key }) => (
          <Button
            key={type}
            variant={type === usual ? 'primary' : 'plain'}
            className={`dock-${type}`}
            aria-disabled={!optionFor(type)}
            data-key={key}
            onClick={() => press(type)}
          >
            {label}
          </Button>
        ))}
    </div>
  );
}
