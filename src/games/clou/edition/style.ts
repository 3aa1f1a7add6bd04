import type { EditionStyle } from '../../../edition/style.js';
import { clouEditionWords } from './words.js';

/** Cards, of which Clou as it comes has 28. */
const MOST_FOR_AN_EVENING = 32;

export const CLOU: EditionStyle = {
  nouns: { suspects: 'suspect', weapons: 'weapon', rooms: 'room' },
  pitch: clouEditionWords.pitch(),
  title: clouEditionWords.title(),
  examples: {
    victim: clouEditionWords.victim(),
    suspects: clouEditionWords.suspects(),
    weapons: clouEditionWords.weapons(),
    rooms: clouEditionWords.rooms(),
  },
  spareEmblems: {
    suspects: `top-hat fox-head owl bow-tie spectacles cat umbrella rose feather smoking-pipe pocket-watch
      butterfly fedora domino-mask anchor crown stag-head rabbit violin key chess-knight swan acorn sunflower
      hummingbird penguin hedgehog sailboat air-balloon cherry seahorse kite maple-leaf flamingo squirrel bee`,
    weapons: `finger-print magnifying-glass crime-scene-tape cracked-glass skull-crossed-bones time-bomb
      hazard-sign poison-bottle anvil wooden-crate briefcase present`,
    rooms: `wooden-door window stairs fireplace armchair ceiling-light ionic-column key-lock closed-doors
      flower-pot cuckoo-clock table`,
  },
  longGame({ suspects, weapons, rooms }) {
    const count = suspects.length + weapons.length + rooms.length;
    return count > MOST_FOR_AN_EVENING ? clouEditionWords.longGame({ count }) : null;
  },
};
