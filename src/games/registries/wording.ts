import type { Viewer } from '../../core/game.js';
import type { Setup } from '../../engine/setup.js';
import { describeWalk, voiceFor } from '../../engine/voice.js';
import { describeClou } from '../clou/rules/wording.js';
import { describeCthluedo } from '../cthluedo/rules/wording.js';
import type { GameEvent } from './types.js';

/** An event in plain sentences, calling the viewer "you". Null if it is not worth a line. */
export function describeEvent(setup: Setup, event: GameEvent, viewer: Viewer): string | null {
  const voice = voiceFor(setup, viewer);
  switch (event.type) {
    case 'turn':
    case 'threw':
    case 'moved':
    case 'stuck':
      return describeWalk(voice, event);
    case 'dealt':
    case 'hand':
    case 'passage':
    case 'suggested':
    case 'showed':
    case 'accused':
    case 'sawSolution':
    case 'solved':
      return describeClou(voice, event);
    default:
      return describeCthluedo(voice, event);
  }
}
