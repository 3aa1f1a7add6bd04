import type { Viewer } from '../../core/game.js';
import type { GameName } from '../../edition/edition.js';
import type { Setup } from '../../engine/setup.js';
import { english } from '../../i18n/format.js';
import type { Message } from '../../i18n/message.js';
import * as clou from '../clou/rules/wording.js';
import * as cthluedo from '../cthluedo/rules/wording.js';
import type { GameEvent } from './types.js';

const WORDING: Readonly<Record<GameName, { tellEvent(setup: Setup, event: GameEvent): Message | null }>> = {
  clou,
  cthluedo,
};

/** An event in plain English, calling the viewer "you". Null if it is not worth a line. */
export function describeEvent(setup: Setup, event: GameEvent, viewer: Viewer): string | null {
  const message = WORDING[setup.edition.game].tellEvent(setup, event);
  return message && english(message, viewer);
}
