import { BUILT_IN } from '../edition/built-in.js';
import { type Deck, deckOf } from '../edition/edition.js';

export type DeckName = 'clou' | 'classic-us' | 'classic-uk';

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

export const DECKS: Readonly<Record<DeckName, Deck>> = {
  clou: deckOf(BUILT_IN.clou),
  'classic-us': {
    suspects: ['Miss Scarlet', 'Colonel Mustard', 'Mrs. White', 'Mr. Green', 'Mrs. Peacock', 'Professor Plum'],
    weapons: ['Candlestick', 'Knife', 'Lead Pipe', 'Revolver', 'Rope', 'Wrench'],
    rooms: CLASSIC_ROOMS,
  },
  'classic-uk': {
    suspects: ['Miss Scarlett', 'Colonel Mustard', 'Mrs. White', 'Reverend Green', 'Mrs. Peacock', 'Professor Plum'],
    weapons: ['Candlestick', 'Dagger', 'Lead Pipe', 'Revolver', 'Rope', 'Spanner'],
    rooms: CLASSIC_ROOMS,
  },
};

export const DECK_NAMES = Object.keys(DECKS) as readonly DeckName[];
