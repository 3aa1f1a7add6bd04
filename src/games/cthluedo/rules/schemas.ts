import { z } from 'zod';
import { accept, refuse } from '../../../core/refusal.js';
import {
  byChance,
  bySeat,
  type MoveForm,
  NAME,
  NAMES,
  SEAT,
  WALK_FORMS,
  WEAPON_ROOMS,
} from '../../../engine/move-forms.js';
import { card, list } from '../../../i18n/message.js';
import type { Schemas } from '../../registries/schemas.js';
import { POWER_RULES } from './powers/index.js';
import type { Target, Targets } from './powers/power.js';
import { POWERS, type Power, SLOTS } from './types.js';
import { cthluedoFormWords } from './words.js';

const TARGETS: { readonly [Each in Target]: z.ZodType<Targets[Each]> } = {
  cultist: NAME,
  room: NAME,
  card: z.enum(SLOTS),
};

function powerForm(power: Power): MoveForm {
  const targets: object = Object.fromEntries(POWER_RULES[power].targets.map((target) => [target, TARGETS[target]]));
  return bySeat('power', { power: z.literal(power), ...targets }) as MoveForm;
}

const BY_POWER = new Map<unknown, MoveForm>(POWERS.map((power) => [power, powerForm(power)]));

export const CTHLUEDO_SCHEMAS: Schemas = {
  houseRules: z
    .object({
      restless: z.boolean(),
      newQuarry: z.boolean(),
      impatientGods: z.int().min(0),
      dawn: z.int().min(1),
      scrying: z.boolean(),
      chanting: z.int().min(0),
      revenants: z.boolean(),
      spoils: z.boolean(),
    })
    .partial(),
  moves: [
    byChance('setup', {
      who: NAMES,
      how: NAMES,
      where: NAMES,
      powers: z.array(z.enum(POWERS)).max(100),
      weapons: WEAPON_ROOMS,
    }),
    byChance('initiative', { dice: z.array(z.number()).max(100) }),
    byChance('decree', { seat: SEAT, who: NAME }),
    ...WALK_FORMS,
    bySeat('take', { index: z.int() }),
    bySeat('attack', { cultist: NAME }),
    bySeat('pass', {}),
    bySeat('scry', { target: NAME }),
    bySeat('chant', { cultist: NAME }),
  ],
  formOf({ type, power }) {
    if (type !== 'power') return null;
    const form = BY_POWER.get(power);
    return form
      ? accept(form)
      : refuse('malformed', cthluedoFormWords.noSuchPower({ powers: list(POWERS.map(card), 'or') }));
  },
};
