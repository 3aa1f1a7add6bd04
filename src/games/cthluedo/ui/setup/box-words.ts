import { defineWords } from '../../../../i18n/catalogue.js';

export const cthluedoBoxWords = defineWords('cthluedoBox', {
  tagline: 'A murder yet to be committed',
  pitch: 'Nobody is dead yet. Be first to sacrifice the right rival, the right way, in the right place.',
  byline: 'Cthluedo is from the Chocolate Ocelot blog.',
  credit:
    'Cthluedo appeared on the Chocolate Ocelot blog in December 2018. Its cards are the rulebook’s; the board and the house rules called “The stars are right” and “The wild hunt” are ours.',
});
