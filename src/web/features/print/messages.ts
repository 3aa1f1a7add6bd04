import type { Outcome } from '../../../core/refusal.js';
import type { Edition } from '../../../edition/edition.js';
import type { Kit } from '../../../print/kit.js';
import type { KitOptions } from '../../../print/options.js';

export interface KitOrder {
  readonly edition: Edition;
  readonly options: KitOptions;
}

export type KitReply = Outcome<Kit>;
