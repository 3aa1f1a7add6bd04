import type { Seat } from '../../../../core/game.js';
import type { Layout } from '../../../../engine/layout.js';
import type { Objection } from '../../../../engine/objection.js';
import type { Setup } from '../../../../engine/setup.js';
import type { Message, Value } from '../../../../i18n/message.js';
import type { CthluedoStep } from '../state.js';
import type { CthluedoHouseRules, CthluedoState, SharedQuestion, Slot } from '../types.js';

/** What a Power can be aimed at: another living cultist, a location that its target is not in, one of the five cards. */
export interface Targets {
  readonly cultist: string;
  readonly room: string;
  readonly card: Slot;
}
export type Target = keyof Targets;

export type Aimed<Aim extends Target> = { readonly by: Seat } & Pick<Targets, Aim>;

/** All the rules of one Power, which names an `Aim` and causes an `Event`. */
export interface PowerRules<Aim extends Target = never, Event extends { readonly type: string } = never> {
  /** The fields of its move. Options, the schema and the picker all follow from them. */
  readonly targets: readonly Aim[];
  /** The question in which it is the answer (T9). One that answers `react` can be played at any other moment too. */
  readonly answers: SharedQuestion;
  /** The house rule that changes it, as `words.variant` tells. `chanting` leaves it only as the answer to an attack. */
  readonly changedBy?: keyof CthluedoHouseRules;
  /** Why it cannot be aimed so, beyond what `Targets` asks. This must rest only on what is public (T4). */
  objection?(state: CthluedoState, move: Aimed<Aim>): Objection | null;
  /** Why its holder can aim it nowhere, if that is not just for want of a living rival. */
  whyUseless?(state: CthluedoState, by: Seat): Objection;
  /** What it does once nobody has negated it. One that answers `negate` does nothing else. */
  takeEffect?(layout: Layout, state: CthluedoState, move: Aimed<Aim>): CthluedoStep;
  readonly words: {
    effect(): Message;
    when(): Message;
    variant?(): Message;
    /** May use `power`, `cultist`, `room` and `slot`. One with no targets needs none. */
    play?(values: Readonly<Record<'power' | 'cultist' | 'room' | 'slot', Value>>): Message;
  };
  /** The events that are its own, in words. */
  readonly tell?: { readonly [Each in Event as Each['type']]: (setup: Setup, event: Each) => Message };
}
