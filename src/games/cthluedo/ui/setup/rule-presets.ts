import type { Rules } from '../../../../engine/setup.js';
import { THE_STARS_ARE_RIGHT } from '../../rules/types.js';

export type Preset = 'written' | 'stars';

/** Null for a mixture. Dawn belongs to neither preset. */
export function presetOf({ restless, newQuarry, impatientGods }: Rules): Preset | null {
  if (!restless && !newQuarry && !impatientGods) return 'written';
  return restless && newQuarry && impatientGods === THE_STARS_ARE_RIGHT.impatientGods ? 'stars' : null;
}

export function withPreset({ dawn }: Rules, preset: Preset): Rules {
  return { ...(preset === 'stars' ? THE_STARS_ARE_RIGHT : {}), ...(dawn === undefined ? {} : { dawn }) };
}
