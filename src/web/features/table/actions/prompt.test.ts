import { expect, test } from 'vitest';
import { randomGame, setupFor } from '../../../../../test/support/random-play.js';
import { boardOf } from '../../../../board/board.js';
import { mismatches } from '../../../../games/cthluedo/rules/sacrifice.js';
import type { SeenEvent } from '../../../../games/registries/types.js';
import { eventsFor, snapshotFor } from '../../../../record/snapshot.js';
import { answersTo, freshSecret } from '../news/moments.js';
import { whatIsWhere, whereIsEveryone } from '../news/whereabouts.js';
import { promptOf } from './prompt.js';

test.each(['clou', 'cthluedo'] as const)(
  'in %s every moment has its words, and only the awaited are called on',
  (game) => {
    const setup = setupFor(game, 8);
    const board = boardOf(setup.edition);
    for (const position of randomGame(setup, 2, 250)) {
      for (const viewer of [0, 5, 'public'] as const) {
        const snapshot = snapshotFor(position, viewer);
        const { text, mine } = promptOf(setup, snapshot);
        const places = [...whereIsEveryone(setup, board, snapshot.view), ...whatIsWhere(setup, board, snapshot.view)];
        expect(
          [text, ...places].filter((line) => !/^[A-Z].*[.!]$/.test(line) || /undefined|null|NaN|Infinity/.test(line)),
        ).toEqual([]);
        expect(mine).toBe(viewer !== 'public' && snapshot.options.length > 0 && snapshot.waiting.includes(viewer));
      }
    }
  },
);

test('a shared device is told whose move it is', () => {
  const setup = setupFor('clou', 3);
  const position = randomGame(setup, 1, 2).filter((each) => each.view(0).phase === 'start')[0];
  const [seat] = position.waiting();
  const shared = { ...snapshotFor(position, 'public'), options: position.options(seat) };
  expect(promptOf(setup, shared)).toEqual({ text: `${setup.seats[seat].name}: Roll the dice.`, mine: true });
});

test('the attack picker foretells whether a blow wins', () => {
  const setup = setupFor('cthluedo', 4, { restless: true, newQuarry: true, impatientGods: 2 });
  const outcomes = new Set<boolean>();
  for (let seed = 0; seed < 25; seed++) {
    const positions = randomGame(setup, seed, 600);
    positions.forEach((position, index) => {
      const kill = eventsFor(position, 'public').find((event) => event.type === 'killed');
      const view = kill && positions[index - 1].view(kill.seat);
      if (view?.game !== 'cthluedo' || !kill || position.move?.type === 'power') return;
      expect(mismatches(view, kill.cultist).length === 0).toBe(kill.wins);
      outcomes.add(kill.wins);
    });
  }
  expect(outcomes.size).toBe(2);
});

const suggestion: SeenEvent[] = [
  { seen: 4, type: 'suggested', seat: 0, summoned: null, cards: ['a', 'b', 'c'], passed: [1], disprover: 2 },
  { seen: 5, type: 'showed', seat: 2, to: 0, card: 'b' },
];

test('a suggestion goes round in the order asked', () => {
  const replies = (events: SeenEvent[]) => answersTo(events, 4).map(({ seat, reply }) => `${seat} ${reply}`);
  expect(replies(suggestion.slice(0, 1))).toEqual(['0 asks', '1 cannot', '2 choosing']);
  expect(replies(suggestion)).toEqual(['0 asks', '1 cannot', '2 showed']);
});

test('a shown card is held up to the suggester, until the suggester acts again', () => {
  const setup = setupFor('clou', 3);
  const threw = (seat: number): SeenEvent => ({ seen: 7, type: 'threw', seat, dice: [1, 2] });
  expect(freshSecret(setup, [...suggestion, threw(1)], 0)?.faces).toEqual(['b']);
  expect(freshSecret(setup, [...suggestion, threw(0)], 0)).toBeNull();
  expect(freshSecret(setup, suggestion, 2)).toBeNull();
});
