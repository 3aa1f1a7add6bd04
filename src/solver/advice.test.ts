import { describe, expect, it } from 'vitest';
import { numberedDeck } from '../../test/support/notes.js';
import { orThrow } from '../core/refusal.js';
import { advise, rateSuggestions } from './advice.js';

/** Only the suspect is in doubt: S2 or S3. */
const notes = {
  deck: numberedDeck(3, 3, 3),
  players: [
    { name: 'Ann', cards: 3 },
    { name: 'Bo', cards: 3 },
  ],
  me: 0,
  hand: ['S1', 'W1', 'R1'],
  faceUp: [],
  turns: [],
  facts: [{ player: 1, holds: ['W2', 'R2'] }],
};

describe('advice', () => {
  it('isolates the one doubt behind cards that nobody can show, and ranks last a room that can be shown', () => {
    const advice = orThrow(advise(notes));
    expect(advice.map(({ cards }) => cards[2]).at(-1)).toBe('R2');
    const inOwnRoom = advice.find(({ cards }) => cards[2] === 'R1');
    expect(inOwnRoom.cards.join()).toMatch(/^S[23],W1,R1$/);
    expect(inOwnRoom.bits).toBeCloseTo(1, 2);
    expect(inOwnRoom.undisproved).toBeCloseTo(0.5, 1);
    expect(inOwnRoom.reason).toContain('You hold W1 and R1');
    expect(advice.at(-1).reason).toContain('You may only be shown R2');
  });

  it('finds nothing to learn from a suggestion whose answer is known', () => {
    const rated = orThrow(
      rateSuggestions(notes, [
        ['S1', 'W1', 'R1'],
        ['S2', 'W2', 'R1'],
      ]),
    );
    expect(rated.map(({ bits }) => bits)).toEqual([0, 0]);
  });

  it('says to accuse once the solution is known, and has nothing for an onlooker', () => {
    expect(orThrow(advise({ ...notes, solution: ['S2', 'W3', 'R3'] }))[0].reason).toContain('accuse');
    expect(advise({ ...notes, me: null, hand: [] }).refusal.code).toBe('onlooker');
  });
});
