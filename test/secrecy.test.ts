import { describe, expect, test } from 'vitest';
import { pick, seededRandom } from '../src/core/random.js';
import { POWERS, SLOTS, THE_STARS_ARE_RIGHT, THE_WILD_HUNT } from '../src/games/cthluedo/rules/types.js';
import { snapshotFor } from '../src/record/snapshot.js';
import { randomGame, setupFor } from './support/random-play.js';
import { twinOf } from './support/twins.js';

/** Moves that a prying seat might try, to learn something from how they are refused. */
function probes({ edition, seats }, by) {
  const cultists = seats.map((seat) => seat.piece);
  const room = edition.rooms[0].name;
  const bare = ['roll', 'end', 'pass', 'passage'].map((type) => ({ by, type }));
  if (edition.game === 'clou') {
    const cards = [...edition.suspects, ...edition.weapons, ...edition.rooms];
    return [...bare, ...cards.map(({ name }) => ({ by, type: 'show', card: name }))];
  }
  const aimed = (power, cultist) => {
    if (power === 'Weird Sight') return SLOTS.map((card) => ({ cultist, card }));
    if (power === 'Not Dead' || power === 'Indomitable Will') return [{}];
    return [power === 'Fold Space' ? { room } : power === 'Uncanny Summons' ? { cultist, room } : { cultist }];
  };
  return [
    ...bare,
    ...[0, 1, 2].map((index) => ({ by, type: 'take', index })),
    ...cultists.flatMap((cultist) => [
      { by, type: 'attack', cultist },
      { by, type: 'chant', cultist },
      { by, type: 'scry', target: cultist },
      ...POWERS.flatMap((power) => aimed(power, cultist).map((aim) => ({ by, type: 'power', power, ...aim }))),
    ]),
  ];
}

function allThatIsTold(positions, viewer) {
  const last = positions.at(-1);
  const refusals = viewer === 'public' ? [] : probes(last.setup, viewer).map((move) => last.play(move).refusal ?? null);
  return [...positions.map((position) => JSON.stringify(snapshotFor(position, viewer))), JSON.stringify(refusals)];
}

describe.each([
  ['clou', {}],
  ['clou', { accuseAfterDisproof: true, suggestWhenSummoned: true }],
  ['clou', { noBoard: true, everyoneShows: true, evenHands: true }],
  ['clou', { faceDown: 6, everyoneShows: true, accuseAfterDisproof: true, suggestWhenSummoned: true }],
  ['cthluedo', {}],
  ['cthluedo', THE_STARS_ARE_RIGHT],
  ['cthluedo', { ...THE_WILD_HUNT, chanting: 2 }],
])('%s with %j', (game, rules) => {
  test('redealing what a viewer cannot know changes none of its views, events, options or refusals', () => {
    let twins = 0;
    for (let seed = 0; seed < 48; seed++) {
      const random = seededRandom(seed, 1);
      const setup = setupFor(game, 3 + (seed % 6), rules);
      // With no walking, few cards stay unknown for long.
      const unfinished = randomGame(setup, seed, rules.noBoard ? 50 : 150).filter((position) => !position.result);
      const positions = unfinished.slice(0, 1 + random(unfinished.length));
      const viewer = pick(['public', ...setup.seats.keys()], random);
      const twin = twinOf(positions, viewer, random);
      if (!twin) continue;
      twins++;
      expect(allThatIsTold(twin, viewer), `seed ${seed}`).toEqual(allThatIsTold(positions, viewer));
    }
    expect(twins).toBeGreaterThan(40);
  });
});
