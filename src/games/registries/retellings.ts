import type { Edition, GameName } from '../../edition/edition.js';
import type { Message } from '../../i18n/message.js';
import type { Retelling } from '../../i18n/retelling.js';
import { missingWords } from '../clou/edition/missing-words.js';

function withoutMurder(code: string): string | undefined {
  if (!Object.hasOwn(missingWords, code)) return undefined;
  return (missingWords[code as keyof typeof missingWords] as () => Message)().code;
}

/** How each game is told when something has gone missing. Null if it cannot do without its murders. */
const RETELLINGS: Readonly<Record<GameName, Retelling | null>> = { clou: withoutMurder, cthluedo: null };

export function retellingOf(edition: Edition | undefined): Retelling | null {
  return edition?.missing ? RETELLINGS[edition.game] : null;
}
