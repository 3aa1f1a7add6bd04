import { at } from '../../../core/lists.js';
import { pick, type Random } from '../../../core/random.js';
import { deckOf, type Edition } from '../../../edition/edition.js';
import type { ClouOption, ClouSeatMove } from './types.js';

/** A player could live with having this done for them. */
export function isCautious(option: ClouOption): boolean {
  return option.type !== 'accuse';
}

/** A move for a waiting seat that needs no thought and risks nothing. With no board, only a suggestion will do. */
export function plainMove(options: readonly ClouOption[], random: Random, edition?: Edition): ClouSeatMove {
  const plain = options.filter((option) => option.type !== 'suggest' && option.type !== 'accuse');
  if (plain.length > 0 || !edition) return pick(plain, random);
  const { suspects, weapons, rooms } = deckOf(edition);
  const { by } = at(options, 0);
  return {
    by,
    type: 'suggest',
    suspect: pick(suspects, random),
    weapon: pick(weapons, random),
    room: pick(rooms, random),
  };
}
