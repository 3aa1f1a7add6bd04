import type { ReactElement } from 'react';
import { AccusePicker, SuggestPicker } from '../../../../games/clou/ui/table/Pickers.js';
import { AttackPicker, PowerPicker } from '../../../../games/cthluedo/ui/table/Pickers.js';
import type { OpenGame } from '../../game/open-game.js';
import type { Acting } from './use-acting.js';

export function OpenPicker({
  openGame,
  acting,
}: {
  readonly openGame: OpenGame;
  readonly acting: Acting;
}): ReactElement {
  const { view } = openGame.snapshot;
  if (view.game === 'clou') {
    const Open = acting.picker === 'suggest' ? SuggestPicker : AccusePicker;
    return <Open openGame={openGame} view={view} by={view.turn} acting={acting} />;
  }
  if (acting.picker === 'attack') return <AttackPicker openGame={openGame} view={view} acting={acting} />;
  return <PowerPicker key={`${view.me} ${view.hand?.power}`} openGame={openGame} view={view} acting={acting} />;
}
