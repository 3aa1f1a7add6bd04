import { pick, type Random } from '../../../core/random.js';
import type { ClouOption, ClouSeatMove } from './types.js';

/** A player could live with having this done for them. */
export function isCautious(option: ClouOption): boolean {
  return option.type !== 'accuse';
}

/** A move for a waiting seat that needs no thought and risks nothing. */
export function plainMove(options: readonly ClouOption[], random: Random): ClouSeatMove {
  return pick(
    options.filter((option) => option.type !== 'suggest' && option.type !== 'accuse'),
    random,
  );
}
