import type { ReactNode } from 'react';
import type { Edition } from '../../../edition/edition.js';
import { t } from '../../../i18n/format.js';
import { gameSetups } from './games.js';

export function Pitch({ edition }: { readonly edition: Edition }): ReactNode {
  return t(gameSetups.use(edition.game).box.pitch(edition));
}
