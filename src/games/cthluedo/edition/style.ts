import type { EditionStyle } from '../../../edition/style.js';
import { cthluedoEditionWords } from './words.js';

/** Locations. */
const MOST_FOR_AN_EVENING = 9;

export const CTHLUEDO: EditionStyle = {
  nouns: { suspects: 'cultist', weapons: 'weapon', rooms: 'location' },
  pitch: cthluedoEditionWords.pitch(),
  title: cthluedoEditionWords.title(),
  examples: {
    victim: cthluedoEditionWords.victim(),
    suspects: cthluedoEditionWords.suspects(),
    weapons: cthluedoEditionWords.weapons(),
    rooms: cthluedoEditionWords.rooms(),
  },
  spareEmblems: {
    suspects: `spell-book raven barn-owl mermaid octopus all-seeing-eye ankh moon candle-light bat
      crystal-ball scarab-beetle plague-doctor-profile nautilus-shell ouroboros wolf-head hourglass skeleton-key
      cat snake top-hat quill-ink carnival-mask angler-fish jellyfish stag-head spider-alt lantern triquetra
      mushroom crab smoking-pipe pocket-watch frog rose feather`,
    weapons: `sacrificial-dagger evil-book curled-tentacle potion-of-madness voodoo-doll rune-stone totem-head
      bone-knife gem-pendant tied-scroll skull-staff crystal-wand`,
    rooms: `spooky-house crypt-entrance lighthouse dead-wood well dolmen clock-tower ancient-ruins cave-entrance
      street-light windmill stone-bridge`,
  },
  longGame: ({ rooms }) =>
    rooms.length > MOST_FOR_AN_EVENING ? cthluedoEditionWords.longGame({ count: rooms.length }) : null,
};
