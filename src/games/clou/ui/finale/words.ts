import { defineWords } from '../../../../i18n/catalogue.js';

export const clouFinaleWords = defineWords('clouFinale', {
  accusation: 'An accusation is made…',
  envelope: 'Nobody solved it. The envelope holds…',
  /** Stamped across three cards. */
  wrong: 'Wrong!',
  out: '{whoIs, select, you {You are} other {{who} is}} out. The case is still open.',
  /** This and the next two end on the suspect, whose motive follows. */
  lured: '{victim} came to <b>{room}</b> alone. Behind the door, with <b>{weapon}</b>, stood <b>{suspect}</b>.',
  found: '{victim} was found in <b>{room}</b>, beside <b>{weapon}</b>. The fingerprints led to <b>{suspect}</b>.',
  dark: 'The lights went out in <b>{room}</b>, and {victim} never saw them come back on. The hand on <b>{weapon}</b> belonged to <b>{suspect}</b>.',
  nameless: 'It was <b>{suspect}</b> who slipped into <b>{room}</b> with <b>{weapon}</b>, while nobody was looking.',
  /** `missing` is what has vanished: "The birthday cake". */
  taken: '{missing}: found at last! <b>{suspect}</b> crept into <b>{room}</b>, with <b>{weapon}</b> to help.',
  solved: 'It was very nearly the perfect crime.',
  unsolved: 'Nobody ever proved it.',
  sorry: 'Somebody has to say sorry.',
});
