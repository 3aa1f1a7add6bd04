import { defineWords } from '../../../i18n/catalogue.js';

export const finaleWords = defineWords('finale', {
  skip: 'Skip',
  share: 'Share a picture',
  picture: 'The result',
  drawing: 'Drawing the picture…',
  failed: 'This browser could not draw the picture.',
  send: 'Share',
  save: 'Save the picture',
  /** At the foot of the picture. */
  caption: '{title} · {rounds, plural, one {# round} other {# rounds}} · Foul Play',
});
