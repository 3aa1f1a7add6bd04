import type { GameSound, Sound } from '../../../../web/features/sound/cues.js';
import type { CthluedoEvent } from '../../rules/types.js';

/** Every Power sounds alike, and is heard when it is announced: what it then does may be told to only a few. */
const SOUNDS: Partial<Record<CthluedoEvent['type'], readonly Sound[]>> = {
  initiative: ['dice'],
  took: ['card'],
  announced: ['power'],
  negated: ['power'],
  attacked: ['attack'],
  relaxed: ['toll'],
};

const sound: GameSound<CthluedoEvent> = {
  soundsOf(event) {
    if (event.type === 'ended') return [event.winner === null ? 'lost' : 'won'];
    // The finale opens with the winning blow.
    if (event.type === 'killed') return event.wins ? [] : ['kill'];
    return SOUNDS[event.type] ?? [];
  },
  // A tritone, under the sea.
  bed: { drone: [73.4, 110, 155.6, 220.7], air: { hertz: 380, beats: 0.11 } },
  chord: [146.8, 220, 293.7, 349.2, 554.4],
};
export default sound;
