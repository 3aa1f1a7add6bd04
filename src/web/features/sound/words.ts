import { defineWords } from '../../../i18n/catalogue.js';

export const soundWords = defineWords('sound', {
  mute: 'Turn the sound off',
  unmute: 'Turn the sound on',
  /** Under "Chime when it is my turn". */
  buzz: 'A phone that can vibrate also does, even with the sound off.',
});
