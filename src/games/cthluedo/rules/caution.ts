import { pick, type Random } from '../../../core/random.js';
import { POWER_RULES } from './powers/index.js';
import type { CthluedoOption, CthluedoSeatMove } from './types.js';

/** A player could live with having this done for them: no attack or chant, and no Power but to rise from the dead. */
export function isCautious(option: CthluedoOption): boolean {
  return option.type === 'power'
    ? POWER_RULES[option.power].answers === 'rise'
    : !['attack', 'chant'].includes(option.type);
}

/** A move for a waiting seat that needs no thought and risks nothing: rising, else a pass, else any cautious one. */
export function plainMove(options: readonly CthluedoOption[], random: Random): CthluedoSeatMove {
  const cautious = options.filter(isCautious);
  const ofType = (type: string): CthluedoSeatMove | undefined => cautious.find((move) => move.type === type);
  return ofType('power') ?? ofType('pass') ?? pick(cautious, random);
}
