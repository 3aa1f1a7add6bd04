import { describe, expect, test } from 'vitest';
import { LEVELS } from '../src/bots/bot.js';
import { seededRandom } from '../src/core/random.js';
import { orThrow } from '../src/core/refusal.js';
import { BUILT_IN } from '../src/edition/built-in.js';
import { checkEdition } from '../src/edition/check/check.js';
import { seatLimits } from '../src/edition/edition.js';
import { THE_STARS_ARE_RIGHT, THE_WILD_HUNT } from '../src/games/cthluedo/rules/types.js';
import { cautiousMove, createBot } from '../src/games/registries/bots.js';
import { builtInContestant, playGame } from '../src/lab/play.js';
import { eventsFor, snapshotFor } from '../src/record/snapshot.js';
import { randomGame, setupFor } from './support/random-play.js';
import { twinOf } from './support/twins.js';

const HOUSE_RULES = {
  clou: [
    {},
    { accuseAfterDisproof: true, suggestWhenSummoned: true },
    { suggestWhenSummoned: true },
    { faceDown: 3, everyoneShows: true },
    { noBoard: true, evenHands: true },
  ],
  cthluedo: [
    { ...THE_WILD_HUNT, chanting: 3, dawn: 12 },
    THE_STARS_ARE_RIGHT,
    { dawn: 12 },
    { restless: true, dawn: 12 },
    { newQuarry: true, impatientGods: 3, dawn: 12 },
  ],
};

function decisionAt(positions, seat, told = 0) {
  const events = positions.slice(told).flatMap((position) => eventsFor(position, seat));
  return snapshotFor(positions.at(-1), seat, events);
}

function freshChoice(level, positions, seat) {
  const bot = createBot(level, { setup: positions[0].setup, seat, random: seededRandom(7) });
  return bot.choose(decisionAt(positions, seat));
}

function playedByBots(edition, players, rules, seed, level = (seat) => LEVELS[(seat + seed) % LEVELS.length]) {
  const bots = Array.from({ length: players }, (_, seat) => level(seat));
  return playGame({ edition, rules, bots, seed }, 0, bots.map(builtInContestant));
}

describe.each(['clou', 'cthluedo'].flatMap((game) => LEVELS.map((level) => [game, level])))('%s, %s', (game, level) => {
  const rulesFor = (seed) => HOUSE_RULES[game][seed % HOUSE_RULES[game].length];

  test('chooses the same when what its seat cannot know is redealt', () => {
    const kinds = new Set();
    let twins = 0;
    for (let seed = 0; seed < 16; seed++) {
      const random = seededRandom(seed, 2);
      const whole = randomGame(setupFor(game, 3 + (seed % 6), rulesFor(seed)), seed, 100);
      const few = rulesFor(seed).noBoard ? 1 : 2;
      const choices = whole.filter((position) =>
        position.waiting().some((seat) => position.options(seat).length > few),
      );
      if (choices.length === 0) continue;
      const positions = whole.slice(0, choices[random(choices.length)].seen);
      const [seat] = positions.at(-1).waiting();
      const twin = twinOf(positions, seat, random, 6);
      if (!twin) continue;
      twins++;
      const choice = freshChoice(level, positions, seat);
      kinds.add(choice.type);
      expect(freshChoice(level, twin, seat), `seed ${seed}`).toEqual(choice);
      expect(positions.at(-1).play(choice).refusal, `seed ${seed}`).toBeUndefined();
    }
    expect(twins).toBeGreaterThan(10);
    expect(kinds.size).toBeGreaterThan(1);
  });

  test.each(game === 'clou' ? [0] : [0, 1])(
    'chooses the same when it is rebuilt from its events, under rules %i',
    async (mix) => {
      const { positions } = await playedByBots(BUILT_IN[game], 4, rulesFor(mix), 3, () => 'easy');
      const unbroken = { setup: positions[0].setup, seat: 0, random: (bound) => stream(bound) };
      let stream = seededRandom(7);
      const bot = createBot(level, unbroken);
      let [told, compared] = [0, 0];
      for (const { seen } of positions.filter((position) => position.waiting().includes(0) && position.options(0)[0])) {
        const soFar = positions.slice(0, seen + 1);
        stream = seededRandom(7);
        expect(bot.choose(decisionAt(soFar, 0, told)), `move ${seen}`).toEqual(freshChoice(level, soFar, 0));
        told = soFar.length;
        compared++;
      }
      expect(compared).toBeGreaterThan(10);
    },
  );
});

const names = (word, count) => Array.from({ length: count }, (_, index) => `${word} ${index + 1}`);

function editionOf(game, suspects, rooms, fields = {}) {
  const packs = { suspects: names('Who', suspects), weapons: names('How', rooms), rooms: names('Where', rooms) };
  return orThrow(checkEdition({ format: 1, game, title: 'Odd', ...packs, ...fields }));
}

const ODD_EDITIONS = {
  'the fewest cards': (game) => editionOf(game, 3, 4),
  'many cards': (game) => editionOf(game, 16, 12),
  'corridors one square wide': (game) => editionOf(game, 4, 4, { board: 'Aa.*.bB\n#.....#\nCc###dD' }),
  'rooms reached only through others': (game) =>
    editionOf(game, 4, 4, { board: '#*#######\n#.aAa.bB#\n#c####d##\n#C####D##' }),
  'names that are also squares or keys': (game) =>
    editionOf(game, 4, 4, { rooms: ['B2', 'centre', '__proto__', 'C3'], suspects: ['constructor', 'who', 'A1'] }),
};

describe.each([
  { noBoard: true },
  { noBoard: true, everyoneShows: true, evenHands: true },
  { faceDown: 8, evenHands: true },
  { faceDown: 4, everyoneShows: true, accuseAfterDisproof: true, suggestWhenSummoned: true },
])('Clou with %j', (rules) => {
  test.each(LEVELS)('is solved by %s bots, of which only hard and expert ones ever guess', async (level) => {
    const guesses = level === 'hard' || level === 'expert';
    for (const players of guesses ? [3] : [2, 8]) {
      const { forfeits, positions } = await playedByBots(BUILT_IN.clou, players, rules, players, () => level);
      const { result } = positions.at(-1);
      expect(forfeits).toEqual([]);
      expect(result?.winner).toEqual(expect.any(Number));
      if (!guesses) expect(positions.filter(({ move }) => move?.type === 'accuse')).toHaveLength(1);
    }
  });
});

describe.each(['clou', 'cthluedo'])('whole games of %s', (game) => {
  async function expectFairlyFinished(edition, players, seed) {
    const rules = HOUSE_RULES[game][seed % HOUSE_RULES[game].length];
    const { forfeits, positions } = await playedByBots(edition, players, rules, seed);
    expect(forfeits).toEqual([]);
    expect(positions.at(-1).result, `${players} players, seed ${seed}`).not.toBeNull();
  }

  test('are played legally and to an end by every number of players', async () => {
    const { min, max } = seatLimits(BUILT_IN[game]);
    for (let players = min; players <= max; players++) await expectFairlyFinished(BUILT_IN[game], players, players);
  });

  test.each(Object.keys(ODD_EDITIONS))('are played legally and to an end with %s', async (name) => {
    const edition = ODD_EDITIONS[name](game);
    for (const seed of [0, 1]) await expectFairlyFinished(edition, Math.min(4, seatLimits(edition).max), seed);
  });

  test('always have a cautious move, which stakes nothing', () => {
    const played = new Set();
    for (let seed = 0; seed < 8; seed++) {
      const setup = setupFor(game, 3 + (seed % 6), HOUSE_RULES[game][game === 'clou' ? seed % 5 : 1 + (seed % 2)]);
      const positions = randomGame(setup, seed, 160);
      for (const position of positions.filter((each) => !each.result && !each.chance(() => 0))) {
        const [seat] = position.waiting();
        const decision = decisionAt(positions.slice(0, position.seen), seat);
        const move = cautiousMove({ setup, seat, random: seededRandom(seed) }, decision);
        expect(position.play(move).refusal).toBeUndefined();
        if (decision.options.some((option) => option.power === 'Not Dead')) expect(move.power).toBe('Not Dead');
        played.add(move.power ?? move.type);
      }
    }
    const allowed = { clou: ['passage', 'show', 'suggest'], cthluedo: ['Not Dead', 'pass', 'take'] };
    expect(played).toEqual(new Set(['roll', 'move', 'end', ...allowed[game]]));
  });
});
