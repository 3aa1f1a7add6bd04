import { EDITION_STYLES } from '../../games/registries/edition-styles.js';
import type { Message } from '../../i18n/message.js';
import type { GameName } from '../edition.js';
import type { Pack } from '../limits.js';

/** A warning if so many cards will make a long game, or else null. */
export function longGameWarning(
  cast: { readonly game: GameName } & Readonly<Record<Pack, readonly unknown[]>>,
): Message | null {
  return EDITION_STYLES[cast.game].longGame(cast);
}
