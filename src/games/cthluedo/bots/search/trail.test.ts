import { expect, test } from 'vitest';
import { CthluedoScene } from '../../../../../test/support/cthluedo-scene.js';
import { randomGame, setupFor } from '../../../../../test/support/random-play.js';
import { routesOf } from '../../../../bots/routes.js';
import { eventsFor } from '../../../../record/snapshot.js';
import { THE_WILD_HUNT } from '../../rules/types.js';
import { Trail } from './trail.js';

const RULES = { ...THE_WILD_HUNT, chanting: 1 };

function trailOf({ position: { setup }, history }) {
  const trail = new Trail(setup, routesOf(setup.edition));
  for (const event of history.flatMap((past) => eventsFor(past, 'public'))) trail.watch(event);
  return trail;
}

const likeliest = (weights: readonly number[]) => weights.indexOf(Math.max(...weights));

test.each([3, 5, 8])('an onlooker’s trail has every Weapon where it truly is, with %i players', (players) => {
  const setup = setupFor('cthluedo', players, RULES);
  const routes = routesOf(setup.edition);
  for (let seed = 0; seed < 4; seed++) {
    const positions = randomGame(setup, seed, 400);
    const { weapons } = positions[0].move;
    const cardOf = (weapon) => (weapon === null ? null : routes.board.rooms.indexOf(weapons[weapon]));
    const trail = new Trail(setup, routes);
    for (const position of positions.filter(({ result }) => !result)) {
      for (const event of eventsFor(position, 'public')) trail.watch(event);
      expect([trail.piles, trail.suspects.map(({ body }) => body.card)]).toEqual([
        position.state.piles.map((pile) => pile.map(cardOf)),
        position.state.players.map(({ weapon }) => cardOf(weapon)),
      ]);
    }
  }
});

test('a chant gives away the How in hand, the quarry and the Where', () => {
  const scene = new CthluedoScene({}, RULES).go(0, 12, 'Attic').play(0, 'take', { index: 0 });
  const trail = trailOf(scene.play(0, 'chant', { cultist: 'Green' }));
  const { theories, body } = trail.suspects[0];
  const { who, where } = theories[body.card];
  expect([theories.map(({ weight }) => weight), who, where].map(likeliest)).toEqual([
    body.card,
    trail.cultistNumber('Green'),
    scene.position.setup.edition.rooms.findIndex(({ name }) => name === 'Attic'),
  ]);
});

test('whoever goes on to scry a pile is taken to be searching still', () => {
  const scene = new CthluedoScene({}, RULES).go(0, 12, 'Attic').play(0, 'take', { index: 0 });
  const { theories, body } = trailOf(scene.play(0, 'scry', { target: 'Dock' })).suspects[0];
  const weights = theories.map(({ weight }) => weight);
  expect(weights[body.card]).toBeLessThan(Math.max(...weights) / 2);
});
