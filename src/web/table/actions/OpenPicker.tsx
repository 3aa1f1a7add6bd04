import type { ReactElement } from 'react';
import type { Sitting } from '../sitting.js';
import { AccusePicker, SuggestPicker } from './ClouPickers.js';
import { AttackPicker, PowerPicker } from './CthluedoPickers.js';
import type { Acting } from './use-acting.js';

export function OpenPicker({ sitting, acting }: { readonly sitting: Sitting; readonly acting: Acting }): ReactElement {
  const { view } = sitting.snapshot;
  if (view.game === 'clou') {
    const Open = acting.picker === 'suggest' ? SuggestPicker : AccusePicker;
    return <Open sitting={sitting} view={view} by={view.turn} acting={acting} />;
  }
  if (acting.picker === 'attack') return <AttackPicker sitting={sitting} view={view} acting={acting} />;
  return <PowerPicker key={`${view.me} ${view.hand?.power}`} sitting={sitting} view={view} acting={acting} />;
}
