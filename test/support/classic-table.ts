import { DECKS } from '../../src/solver/decks.js';

/** Ann's notes on classic Clue for three, before the first turn. */
export const CLASSIC_TABLE = {
  deck: DECKS['classic-us'],
  players: ['Ann', 'Bo', 'Cy'].map((name) => ({ name, cards: 6 })),
  me: 0,
  hand: ['Rope', 'Hall', 'Study', 'Mrs. White', 'Knife', 'Lounge'],
  faceUp: [],
  turns: [],
  facts: [],
};
