import { defineWords } from '../../../../i18n/catalogue.js';

export const clouBoxWords = defineWords('clouBox', {
  tagline: 'A murder on the film set',
  pitch: '{victim} has been found dead. Be first to work out who did it, with what, and where.',
  pitchUnnamed: 'Someone has been found dead. Be first to work out who did it, with what, and where.',
  /** `missing` is a thing, such as "The birthday cake". */
  pitchMissing: '{missing} has vanished! Be first to work out who took it, with what, and where it is.',
  byline: 'Clou is by OHD Studios.',
  credit:
    'Clou is by OHD Studios. Its rulebook names the victim, two suspects, one weapon and the four corner rooms; the other cards and the board are ours.',
});
