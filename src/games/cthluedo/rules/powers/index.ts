import type { Seat } from '../../../../core/game.js';
import type { Power } from '../types.js';
import { ASTRAL_MISALIGNMENT, type Misaligned } from './astral-misalignment.js';
import { FOLD_SPACE, type Transported } from './fold-space.js';
import { INDOMITABLE_WILL } from './indomitable-will.js';
import { type Exchanged, MENTAL_EXCHANGE } from './mental-exchange.js';
import { NOT_DEAD, type Rose } from './not-dead.js';
import { OCCULT_THEFT, type Stole } from './occult-theft.js';
import type { PowerRules, Target, Targets } from './power.js';
import { UNCANNY_SUMMONS } from './uncanny-summons.js';
import { type Glimpsed, type Scried, WEIRD_SIGHT } from './weird-sight.js';

type Play<Name, Aim extends Target = never> = {
  readonly by: Seat;
  readonly type: 'power';
  readonly power: Name;
} & Pick<Targets, Aim>;

// These two are spelt out, and not inferred from the modules, because the API's schemas are read from them.
export type PowerMove =
  | Play<'Not Dead'>
  | Play<'Fold Space', 'room'>
  | Play<'Uncanny Summons', 'cultist' | 'room'>
  | Play<'Weird Sight', 'cultist' | 'card'>
  | Play<'Mental Exchange', 'cultist'>
  | Play<'Occult Theft', 'cultist'>
  | Play<'Indomitable Will'>
  | Play<'Astral Misalignment', 'cultist'>;
export type PowerEvent = Rose | Transported | Glimpsed | Scried | Exchanged | Stole | Misaligned;

type AimOf<Name> = keyof Extract<PowerMove, { readonly power: Name }> & Target;

/** Each Power's rules, which are only ever given a move or an event of its own. */
export const POWER_RULES = {
  'Not Dead': NOT_DEAD,
  'Fold Space': FOLD_SPACE,
  'Uncanny Summons': UNCANNY_SUMMONS,
  'Weird Sight': WEIRD_SIGHT,
  'Mental Exchange': MENTAL_EXCHANGE,
  'Occult Theft': OCCULT_THEFT,
  'Indomitable Will': INDOMITABLE_WILL,
  'Astral Misalignment': ASTRAL_MISALIGNMENT,
} satisfies { [Name in Power]: PowerRules<AimOf<Name>> } as Readonly<Record<Power, PowerRules<Target>>>;
