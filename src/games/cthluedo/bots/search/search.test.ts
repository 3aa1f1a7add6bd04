import { expect, test } from 'vitest';
import { CthluedoScene } from '../../../../../test/support/cthluedo-scene.js';
import { seededRandom } from '../../../../core/random.js';
import { counsel } from '../../../../host/bots/counsel.js';
import { english } from '../../../../i18n/format.js';
import { eventsFor, snapshotFor } from '../../../../record/snapshot.js';
import { cthluedoKnowledge } from '../../analysis/knowledge.js';
import { THE_WILD_HUNT } from '../../rules/types.js';
import { expertTip } from '../../ui/hint/expert-tip.js';
import { CTHLUEDO_BOTS } from '../index.js';

const RULES = { ...THE_WILD_HUNT, chanting: 1 };
const POWERS = ['Indomitable Will', 'Not Dead', 'Weird Sight'];
const armed = () => new CthluedoScene({ powers: POWERS }, RULES).go(0, 12, 'Attic').play(0, 'take', { index: 0 });

function decisionOf({ position, history }, seat) {
  return snapshotFor(
    position,
    seat,
    history.flatMap((past) => eventsFor(past, seat)),
  );
}

function choice(level, scene, seat) {
  return CTHLUEDO_BOTS[level]({ setup: scene.position.setup, seat, random: seededRandom(1) }).choose(
    decisionOf(scene, seat),
  );
}

test.each(Object.keys(CTHLUEDO_BOTS))('%s strikes the winning blow once its chant is answered', (level) => {
  const scene = armed().play(0, 'chant', { cultist: 'Green' }).visit(1, 'Barn').visit(2, 'Dock');
  expect(choice(level, scene, 0)).toEqual({ by: 0, type: 'attack', cultist: 'Green' });
});

test.each(Object.keys(CTHLUEDO_BOTS))('%s chants for its quarry when that would win', (level) => {
  expect(choice(level, armed(), 0)).toEqual({ by: 0, type: 'chant', cultist: 'Green' });
});

test('hard goes for a chanter who has named it', () => {
  const scene = new CthluedoScene({ powers: ['Weird Sight', 'Indomitable Will', 'Not Dead'] }, RULES);
  scene.visit(0, 'Cellar').visit(1, 'Dock', true).visit(2, 'Cellar');
  scene.go(0, 12, 'Attic').play(0, 'take', { index: 0 }).play(0, 'chant', { cultist: 'Green' }).roll(1, 12);
  expect(choice('hard', scene, 1)).toEqual({ by: 1, type: 'move', room: 'Attic' });
});

test("the hint gives expert's move, and says why", async () => {
  const scene = armed().play(0, 'chant', { cultist: 'Green' }).visit(1, 'Barn').visit(2, 'Dock');
  const { setup } = scene.position;
  const decision = decisionOf(scene, 0);
  const known = cthluedoKnowledge(setup, decision.events);
  const hunt = { ...decision, edition: setup.edition, me: 0, hand: decision.view.hand, known };
  const tip = expertTip(setup.rules, hunt, await counsel(setup, decision));
  expect([tip.advice, tip.reason].map((each) => english(each, 0)).join(' ')).toMatch(/^Attack Green.*this blow wins/);
});
