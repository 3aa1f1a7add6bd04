import { describe, expect, it } from 'vitest';
import { randomGame, setupFor } from '../../../../test/support/random-play.js';
import { orThrow } from '../../../core/refusal.js';
import { eventsFor } from '../../../record/snapshot.js';
import { certainties } from '../../../solver/certainties.js';
import { notesFromEvents } from './notes-from-events.js';

describe('notesFromEvents', () => {
  it('keeps the turn numbers of the table, the cards that the viewer saw, and a look at the solution', () => {
    const setup = { ...setupFor('clou', 2), seats: [{ name: 'Ann' }, { name: 'ann' }] };
    const cards = ['Otto Iris', 'The Clap', 'Studio A'];
    const solution = ['Rex Focus', 'Head Shot', 'Wardrobe'];
    const turn = { type: 'turn' };
    const events = [
      { type: 'dealt', first: 0, cards: [13, 12] },
      { type: 'hand', seat: 0, cards: ['Dolly Zoom'] },
      ...[turn, turn, turn],
      { type: 'suggested', seat: 0, cards, passed: [], disprover: 1 },
      { type: 'showed', seat: 1, to: 0, card: 'The Clap' },
      ...[turn, turn],
      { type: 'accused', seat: 0, cards, right: false },
      { type: 'sawSolution', seat: 0, solution },
    ];
    expect(notesFromEvents(setup, 0, [])).toBeNull();
    expect(notesFromEvents(setup, 0, events)).toMatchObject({
      players: [
        { name: 'Ann (1)', cards: 13 },
        { name: 'ann (2)', cards: 12 },
      ],
      hand: ['Dolly Zoom'],
      turns: [
        { number: 3, by: 0, suggests: cards, shownBy: 1, card: 'The Clap' },
        { number: 5, by: 0, accuses: cards },
      ],
      solution,
    });
  });

  it.each([2, 5, 8])('proves nothing false to any viewer of a game of %i', (players) => {
    const setup = setupFor('clou', players);
    const positions = randomGame(setup, players, 400);
    const { solution, hands } = positions[0].move;
    for (const viewer of ['public', ...hands.keys()]) {
      const notes = notesFromEvents(
        setup,
        viewer,
        positions.flatMap((position) => eventsFor(position, viewer)),
      );
      expect(notes.turns.length).toBeGreaterThan(0);
      for (const { card, envelope, hands: verdicts } of orThrow(certainties(notes)).cards) {
        expect(solution.includes(card) ? envelope : verdicts[hands.findIndex((hand) => hand.includes(card))]).not.toBe(
          'no',
        );
      }
    }
  });
});
