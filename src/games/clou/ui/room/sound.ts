import type { GameSound, Sound } from '../../../../web/features/sound/cues.js';
import type { ClouEvent } from '../../rules/types.js';

const SOUNDS: Partial<Record<ClouEvent['type'], readonly Sound[]>> = {
  dealt: ['deal'],
  passage: ['door', 'step', 'step', 'door'],
  suggested: ['question'],
  showed: ['card'],
  looked: ['card'],
};

const sound: GameSound<ClouEvent> = {
  soundsOf(event) {
    if (event.type === 'solved') return [event.winner === null ? 'lost' : 'won'];
    return SOUNDS[event.type] ?? [];
  },
  // A minor ninth, under the flutter of a projector.
  bed: { drone: [110, 164.8, 261.6, 493.9], air: { hertz: 1400, beats: 12 } },
  chord: [261.6, 329.6, 392, 523.3, 659.3],
};
export default sound;
