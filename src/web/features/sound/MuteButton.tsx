import type { ReactElement } from 'react';
import { t } from '../../../i18n/format.js';
import { Button } from '../../ui/Button.js';
import { Glyph } from '../../ui/Glyph.js';
import type { Speaker } from './use-speaker.js';
import { soundWords } from './words.js';

export function MuteButton({ speaker: { on, toggle } }: { readonly speaker: Speaker }): ReactElement {
  const label = t(on ? soundWords.mute() : soundWords.unmute());
  return (
    <Button variant="quiet" aria-label={label} title={label} onClick={toggle}>
      <Glyph name={on ? 'sound' : 'silence'} />
    </Button>
  );
}
