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

  it('knows nothing of those whose turn to answer has not come', () => {
    const cards = ['Otto Iris', 'The Clap', 'Studio A'];
    const events = [
      { type: 'dealt', first: 0, cards: [5, 5, 5, 5, 5] },
      { type: 'suggested', seat: 3, cards, passed: [4], disprover: 0 },
      { type: 'showed', seat: 0, to: 3 },
      { type: 'askedOn', seat: 3, passed: [], disprover: 1 },
    ];
    const { turns } = notesFromEvents(setupFor('clou', 5, { everyoneShows: true }), 'public', events);
    expect(turns).toMatchObject([{ shows: [{ seat: 0 }, { seat: 1 }], unasked: [2] }]);
  });

  it.each([
    [2, {}],
    [8, {}],
    [2, { faceDown: 4, evenHands: true }],
    [4, { faceDown: 6, everyoneShows: true }],
    [6, { noBoard: true, everyoneShows: true, evenHands: true }],
  ])('proves nothing false to any viewer of a game of %i with %j', (players, rules) => {
    const setup = setupFor('clou', players, rules);
    const positions = randomGame(setup, players, 400);
    const { solution, hands, faceDown = {}, faceUp = [] } = positions[0].move;
    for (const viewer of ['public', ...hands.keys()]) {
      const notes = notesFromEvents(
        setup,
        viewer,
        positions.flatMap((position) => eventsFor(position, viewer)),
      );
      expect(notes.turns.length).toBeGreaterThan(0);
      expect(notes.faceUp).toEqual(faceUp);
      const looked = positions
        .at(-1)
        .view('public')
        .faceDown.filter(({ seenBy }) => seenBy.includes(viewer));
      expect(new Set(notes.faceDown?.seen)).toEqual(new Set(looked.map(({ room }) => faceDown[room])));
      for (const verdicts of orThrow(certainties(notes)).cards.filter(({ card }) => !faceUp.includes(card))) {
        const held = verdicts.hands[hands.findIndex((hand) => hand.includes(verdicts.card))];
        const hidden = Object.values(faceDown).includes(verdicts.card) ? verdicts.faceDown : verdicts.envelope;
        expect(held ?? hidden).toMatch(/yes|open/);
        if (!solution.includes(verdicts.card)) expect(verdicts.envelope).not.toBe('yes');
      }
    }
  });
});
