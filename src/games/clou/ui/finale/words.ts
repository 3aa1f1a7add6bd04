import { defineWords } from '../../../../i18n/catalogue.js';

export const clouFinaleWords = defineWords('clouFinale', {
  accusation: 'An accusation is made…',
  envelope: 'Nobody solved it. The envelope holds…',
  /** Stamped across three cards. */
  wrong: 'Wrong!',
  out: '{whoIs, select, you {You are} other {{who} is}} out. The case is still open.',
  lured: '<b>{suspect}</b> waited in <b>{room}</b> with <b>{weapon}</b>, and {victim} came alone.',
  found: '{victim} was found in <b>{room}</b>, beside <b>{weapon}</b>. The fingerprints led to <b>{suspect}</b>.',
  dark: 'When the lights went out in <b>{room}</b>, <b>{suspect}</b> reached for <b>{weapon}</b>. {victim} never saw them come back on.',
  nameless: 'It was <b>{suspect}</b> who slipped into <b>{room}</b> with <b>{weapon}</b>, while nobody was looking.',
  /** `missing` is what has vanished: "The birthday cake". */
  taken: '{missing}: found at last! <b>{suspect}</b> crept into <b>{room}</b>, with <b>{weapon}</b> to help.',
  solved: 'It was very nearly the perfect crime.',
  unsolved: 'Nobody ever proved it.',
  sorry: 'Somebody has to say sorry.',
});
