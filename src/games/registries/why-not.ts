import type { Seat } from '../../core/game.js';
import type { GameName } from '../../edition/edition.js';
import type { Setup } from '../../engine/setup.js';
import { english } from '../../i18n/format.js';
import type { Message } from '../../i18n/message.js';
import * as clou from '../clou/rules/why-not.js';
import * as cthluedo from '../cthluedo/rules/why-not.js';
import type { SeatMove, View } from './types.js';

const GAMES: Record<
  GameName,
  { whyNot(setup: Setup, view: View, type: SeatMove['type'], seat: Seat | null): Message | null }
> = { clou, cthluedo };

export function whyNot(setup: Setup, view: View, type: SeatMove['type'], seat: Seat | null = view.me): string | null {
  const reason = GAMES[view.game].whyNot(setup, view, type, seat);
  return reason && english(reason);
}
