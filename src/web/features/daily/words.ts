import { defineWords } from '../../../i18n/catalogue.js';

export const todayWords = defineWords('today', {
  heading: 'Today’s case',
  pitch: 'A short deduction that never needs a guess.',
  solve: 'Solve it',
  goOn: 'Go on',
  /** `time` is minutes and seconds. */
  solved: 'Solved in {time}.',
  streak: '{days, plural, one {# day} other {# days}} running.',
  more: 'More cases',
});
