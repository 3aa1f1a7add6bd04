import { player } from '../../../engine/players.js';
import type { PlayerRef } from '../../../i18n/message.js';
import type { Mirror } from '../../../protocol/mirror.js';
import { type PlayerInfo, setupOf } from '../../../protocol/table.js';

/** One of a table's players in a sentence, where a name must not be taken for a card's. */
export function named({ edition, info }: Mirror, who: PlayerInfo): PlayerRef {
  return player(
    setupOf(edition, info),
    info.players.findIndex(({ id }) => id === who.id),
  );
}
