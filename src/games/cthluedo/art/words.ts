import { defineWords } from '../../../i18n/catalogue.js';

/** The packs, as lettered on their cards. */
export const cthluedoArtWords = defineWords('cthluedoArt', {
  who: 'Who',
  how: 'How',
  where: 'Where',
  weapon: 'Weapon',
  power: 'Power',
});
