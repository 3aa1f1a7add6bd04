import { BUILT_IN } from '../edition/built-in.js';
import { type Deck, deckOf } from '../edition/edition.js';

export type DeckName = 'clou' | 'classic-us' | 'classic-uk' | 'classic-orchid' | 'master-detective';

const CLASSIC_ROOMS = [
  'Ballroom',
  'Billiard Room',
  'Conservatory',
  'Dining Room',
  'Hall',
  'Kitchen',
  'Library',
  'Lounge',
  'Study',
];

const CLASSIC: Deck = {
  suspects: ['Miss Scarlet', 'Colonel Mustard', 'Mrs. White', 'Mr. Green', 'Mrs. Peacock', 'Professor Plum'],
  weapons: ['Candlestick', 'Knife', 'Lead Pipe', 'Revolver', 'Rope', 'Wrench'],
  rooms: CLASSIC_ROOMS,
};

export const DECKS: Readonly<Record<DeckName, Deck>> = {
  clou: deckOf(BUILT_IN.clou),
  'classic-us': CLASSIC,
  'classic-uk': {
    suspects: ['Miss Scarlett', 'Colonel Mustard', 'Mrs. White', 'Reverend Green', 'Mrs. Peacock', 'Professor Plum'],
    weapons: ['Candlestick', 'Dagger', 'Lead Pipe', 'Revolver', 'Rope', 'Spanner'],
    rooms: CLASSIC_ROOMS,
  },
  'classic-orchid': {
    ...CLASSIC,
    suspects: CLASSIC.suspects.map((name) => (name === 'Mrs. White' ? 'Dr. Orchid' : name)),
  },
  'master-detective': {
    suspects: [...CLASSIC.suspects, 'Miss Peach', 'Monsieur Brunette', 'Madame Rose', 'Sergeant Gray'],
    weapons: [...CLASSIC.weapons, 'Horseshoe', 'Poison'],
    rooms: [
      'Billiard Room',
      'Carriage House',
      'Conservatory',
      'Courtyard',
      'Dining Room',
      'Drawing Room',
      'Fountain',
      'Gazebo',
      'Kitchen',
      'Library',
      'Studio',
      'Trophy Room',
    ],
  },
};

export const DECK_NAMES = Object.keys(DECKS) as readonly DeckName[];
