import { defineWords } from '../i18n/catalogue.js';

/** The words that an edition's files have for a card. Messages select on them, so that each sentence stays whole. */
export type Noun = 'suspect' | 'cultist' | 'weapon' | 'room' | 'location';

/** Parts of a message's text, which name the card that its `noun` selects. */
export const NOUN =
  '{noun, select, suspect {suspect} cultist {cultist} weapon {weapon} location {location} other {room}}';
export const NOUNS =
  '{noun, select, suspect {suspects} cultist {cultists} weapon {weapons} location {locations} other {rooms}}';

export const nounWords = defineWords('noun', {
  heading: '{noun, select, suspect {Suspects} cultist {Cultists} weapon {Weapons} location {Locations} other {Rooms}}',
  /** An item of a list. */
  several: NOUNS,
  counted: `{count, plural, one {# ${NOUN}} other {# ${NOUNS}}}`,
});
