import type { Edition, GameName } from '../../edition/edition.js';
import { cardCode, type Message } from '../../i18n/message.js';
import type { Retelling } from '../../i18n/retelling.js';
import { missingWords } from '../clou/edition/missing-words.js';

function withoutMurder(code: string): string | undefined {
  if (!Object.hasOwn(missingWords, code)) return undefined;
  return (missingWords[code as keyof typeof missingWords] as () => Message)().code;
}

/** How each game is told when something has gone missing. Null if it cannot do without its murders. */
const RETELLINGS: Readonly<Record<GameName, Retelling | null>> = { clou: withoutMurder, cthluedo: null };

const OUR_TITLES = /^(Clou|Clou Junior|Cthluedo)$/;
const known = new WeakMap<Edition, Retelling | null>();

function retellingFor(edition: Edition): Retelling | null {
  const gentler = edition.missing ? RETELLINGS[edition.game] : null;
  if (OUR_TITLES.test(edition.title)) return gentler;
  // An own edition's names are never translated, even where one of ours is the same.
  const own = new Set([...edition.suspects, ...edition.weapons, ...edition.rooms].map(({ name }) => cardCode(name)));
  return (code) => (own.has(code) ? '' : gentler?.(code));
}

export function retellingOf(edition: Edition | undefined): Retelling | null {
  if (edition && !known.has(edition)) known.set(edition, retellingFor(edition));
  return (edition && known.get(edition)) ?? null;
}
