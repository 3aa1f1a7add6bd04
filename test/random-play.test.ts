import { isDeepStrictEqual } from 'node:util';
import { describe, expect, test } from 'vitest';
import { range } from '../src/core/lists.js';
import { seededRandom } from '../src/core/random.js';
import { orThrow } from '../src/core/refusal.js';
import { deckOf } from '../src/edition/edition.js';
import { createClou } from '../src/games/clou/rules/game.js';
import { whyNot as whyNotInClou } from '../src/games/clou/rules/why-not.js';
import { createCthluedo } from '../src/games/cthluedo/rules/game.js';
import { POWERS, THE_STARS_ARE_RIGHT, THE_WILD_HUNT } from '../src/games/cthluedo/rules/types.js';
import { whyNot as whyNotInCthluedo } from '../src/games/cthluedo/rules/why-not.js';
import { describeEvent } from '../src/games/registries/wording.js';
import { allOptions } from '../src/record/position.js';
import { readRecord } from '../src/record/read-record.js';
import { recordOf, replay } from '../src/record/record.js';
import { eventsFor } from '../src/record/snapshot.js';
import { randomGame, setupFor } from './support/random-play.js';

const sorted = (cards) => cards.filter((card) => card !== null).sort();

const GAMES = {
  clou: {
    create: createClou,
    whyNot: whyNotInClou,
    players: [2, 3, 4, 5, 6, 7, 8],
    seeds: 1,
    rules: [
      {},
      { accuseAfterDisproof: true, suggestWhenSummoned: true },
      { faceDown: 5, evenHands: true, everyoneShows: true },
      { noBoard: true, everyoneShows: true, accuseAfterDisproof: true },
    ],
    types: ['roll', 'move', 'passage', 'suggest', 'show', 'accuse', 'end'],
    cards: ({ secrets: { solution, hands, faceDown = {} }, faceUp }) =>
      sorted([...solution, ...hands.flat(), ...Object.values(faceDown), ...faceUp]),
    whole: (deck) => sorted([...deck.suspects, ...deck.weapons, ...deck.rooms]),
    mustOccur: [
      'nobody won',
      'somebody won',
      'showed',
      'looked',
      'askedOn',
      ...['Green Room', 'Studio A', 'Kitchen A', 'Virtual Offices'].map((room) => `passage ${room}`),
    ],
  },
  cthluedo: {
    create: createCthluedo,
    whyNot: whyNotInCthluedo,
    players: [3, 4, 5, 6, 7, 8],
    seeds: 3,
    rules: [
      { dawn: 12 },
      { restless: true },
      { ...THE_STARS_ARE_RIGHT, impatientGods: 6 },
      { newQuarry: true, restless: true },
      { ...THE_WILD_HUNT, chanting: 3, restless: true, dawn: 12 },
    ],
    types: ['roll', 'move', 'take', 'attack', 'pass', 'power', 'scry', 'chant', 'end'],
    cards: ({ players, piles, spent }) => ({
      weapons: sorted([...piles.flat(), ...players.map((player) => player.weapon)]),
      powersEach: new Set(sorted([...spent, ...players.map((player) => player.power)])).size / players.length,
      wheresEach: new Set(players.map((player) => player.where)).size / players.length,
    }),
    whole: (deck) => ({ weapons: sorted([...deck.weapons]), powersEach: 1, wheresEach: 1 }),
    mustOccur: [
      ...POWERS,
      ...['sacrifice', 'lastAlive', 'noQuarry', 'dawn'],
      ...[
        'negated',
        'rose',
        'transported',
        'glimpsed',
        'exchanged',
        'stole',
        'misaligned',
        'lapsed',
        'decreed',
        'relaxed',
        'scried',
        'chanted',
        'faltered',
        'moonrise',
      ],
    ],
  },
};

function happenings({ move, told, result }) {
  const events = told.map(({ event }) =>
    event.type === 'passage' ? `passage ${event.from}` : (event.ending ?? event.type),
  );
  return [...events, move.power, result && (result.winner === null ? 'nobody won' : 'somebody won')];
}

describe.each(Object.entries(GAMES))('random games of %s', (name, spec) => {
  const games = spec.players.flatMap((players) =>
    spec.rules.flatMap((rules, variant) =>
      range(spec.seeds).map((seed) =>
        randomGame(setupFor(name, players, rules), players * 100 + variant * 10 + seed, 1200),
      ),
    ),
  );
  const positions = games.flat();
  const firstWhere = (broken) => positions.find(broken)?.move;

  test('cards are conserved', () => {
    const whole = spec.whole(deckOf(positions[0].setup.edition));
    expect(firstWhere(({ state }) => !isDeepStrictEqual(spec.cards(state), whole))).toBeUndefined();
  });

  test('until the end, either chance or everyone waited for can act', () => {
    const isStuck = (position) => {
      if (position.result || position.chance(seededRandom(0))) return allOptions(position).length > 0;
      return position.waiting().length === 0 || position.waiting().some((seat) => position.options(seat).length === 0);
    };
    expect(firstWhere(isStuck)).toBeUndefined();
  });

  test('a game reloaded from JSON after any move goes on the same', () => {
    for (const game of games) {
      const rules = spec.create(game[0].setup);
      let state = rules.start;
      for (const position of game) {
        const step = orThrow(rules.apply(JSON.parse(JSON.stringify(state)), position.move));
        if (JSON.stringify(step) !== JSON.stringify({ state: position.state, events: position.told }))
          expect.fail(`move ${position.seen}`);
        state = step.state;
      }
    }
  });

  test('its record replays to the same end', () => {
    for (const game of games.filter((_, index) => index % 5 === 0)) {
      const text = JSON.stringify(
        recordOf(
          game[0].setup,
          game.map((position) => position.move),
        ),
      );
      expect([...replay(orThrow(readRecord(text)))].map(orThrow).at(-1).state).toEqual(game.at(-1).state);
    }
  });

  test('a move is explained as unavailable exactly when it is not on offer, and every event has words', () => {
    for (const position of positions.filter((each, index) => index % 23 === 0 && !each.chance(seededRandom(0)))) {
      const seat = position.seen % position.setup.seats.length;
      const offered = spec.types.filter((type) => position.options(seat).some((option) => option.type === type));
      expect(spec.types.filter((type) => spec.whyNot(position.setup, position.view(seat), type) === null)).toEqual(
        offered,
      );
      for (const event of eventsFor(position, seat).filter(({ type }) => type !== 'passed')) {
        expect(describeEvent(position.setup, event, seat)).toMatch(/^(?!.*(undefined|null))[A-Z].*[.!]$/);
      }
    }
  });

  test('every Power, passage and ending occurs', () => {
    const occurred = new Set(positions.flatMap(happenings));
    expect(spec.mustOccur.filter((happening) => !occurred.has(happening))).toEqual([]);
  });
});
