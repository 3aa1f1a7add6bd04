import { describe, expect, test } from 'vitest';
import { setupFor } from '../../../../test/support/random-play.js';
import { seededRandom } from '../../../core/random.js';
import { orThrow } from '../../../core/refusal.js';
import { BUILT_IN } from '../../../edition/built-in.js';
import { english } from '../../../i18n/format.js';
import { startPosition } from '../../../record/position.js';
import { readMove } from '../../../record/read-move.js';
import { readSetup } from '../../../record/read-setup.js';
import { eventsFor } from '../../../record/snapshot.js';
import { plainMove } from './caution.js';
import { refuseRules } from './house-rules.js';
import { tellEvent } from './wording.js';

function dealing(rules, players = 4) {
  const start = startPosition(setupFor('clou', players, rules));
  return { start, deal: start.chance(seededRandom(3), { first: 0 }) };
}

function dealt(rules) {
  const { start, deal } = dealing(rules);
  return orThrow(start.play(deal));
}

const refusalOf = (position, move) => position.play(orThrow(readMove(move))).refusal?.message;
const told = (position, viewer) =>
  eventsFor(position, viewer).map((event) => english(tellEvent(position.setup, event)));

describe('face-down cards', () => {
  const small = {
    format: 1,
    game: 'clou',
    title: 'Small',
    suspects: [...'abcd'],
    weapons: [...'efg'],
    rooms: [...'hijkl'],
  };
  const seats = [...'WXYZ'].map((name) => ({ name }));

  test.each([
    [{ faceDown: 1, noBoard: true }, 'they need a board'],
    [{ faceDown: 6 }, 'there are 5 rooms, not 6'],
    [{ faceDown: -1 }, 'faceDown'],
    [{ faceDown: 1.5 }, 'faceDown'],
  ])('%j is refused', (rules, reason) => {
    expect(readSetup({ edition: small, rules, seats }).refusal.message).toContain(reason);
  });

  test('may not leave a player without a card', () => {
    const edition = {
      ...BUILT_IN.clou,
      weapons: BUILT_IN.clou.weapons.slice(0, 1),
      suspects: BUILT_IN.clou.suspects.slice(0, 8),
    };
    expect(refuseRules(edition, { faceDown: 6 }, 8)).toBeNull();
    expect(refuseRules(edition, { faceDown: 7 }, 8).refusal.message).toContain('at most 6 cards may lie face down');
  });

  test('are seen by whoever walks in, and not by whoever is summoned', () => {
    let position = dealt({ faceDown: 8 });
    const play = (move) => {
      position = orThrow(position.play(move));
    };
    play({ by: 0, type: 'roll' });
    play({ by: 'chance', type: 'dice', dice: [1, 1] });
    const walk = position.options(0).find((option) => 'room' in option);
    play(walk);
    const card = position.secrets().faceDown[walk.room];
    expect(told(position, 0).at(-1)).toBe(`Ann looked at the face-down card in ${walk.room}: ${card}.`);
    expect(told(position, 1).at(-1)).toBe(`Ann looked at the face-down card in ${walk.room}.`);
    play({ by: 0, type: 'suggest', suspect: position.setup.seats[1].piece, weapon: 'The Clap' });
    const seenBy = (viewer) => position.view(viewer).faceDown.flatMap((lying) => lying.card ?? []);
    expect([0, 1, 'public'].map(seenBy)).toEqual([[card], [], []]);
  });
});

test.each([
  [{ noBoard: true }, () => ({ starts: [], weapons: {} }), 'no "starts" or "weapons" (rule noBoard)'],
  [{}, () => ({ starts: undefined, weapons: undefined }), 'one starting square (rule C1)'],
  [{}, () => ({ faceUp: [] }), 'No card lies face up'],
  [{}, () => ({ faceDown: {} }), 'No card lies face down'],
  [{ faceDown: 2 }, () => ({ faceDown: undefined }), 'must put 2 cards face down'],
  [{ faceDown: 1 }, ({ faceDown }) => ({ faceDown: { Attic: Object.values(faceDown)[0] } }), '"Attic" is not one of'],
  [{ faceDown: 1 }, ({ solution }) => ({ faceDown: { Wardrobe: solution[0] } }), 'must be dealt, once'],
  [{ evenHands: true, faceDown: 1 }, () => ({ faceUp: undefined }), '"faceUp" list of 0 cards'],
  [
    { evenHands: true },
    ({ faceUp, hands }) => ({ faceUp: [], hands: hands.with(0, [...hands[0], ...faceUp]) }),
    'of 1 card',
  ],
])('with %j, a deal that does not fit is refused (%#)', (rules, change, reason) => {
  const { start, deal } = dealing(rules);
  expect(refusalOf(start, deal)).toBeUndefined();
  expect(refusalOf(start, JSON.parse(JSON.stringify({ ...deal, ...change(deal) })))).toContain(reason);
});

test('a suggestion names a room if, and only if, there is no board', () => {
  const suggestion = { by: 0, type: 'suggest', suspect: 'Otto Iris', weapon: 'The Clap' };
  const cardsOnly = dealt({ noBoard: true });
  expect(refusalOf(cardsOnly, suggestion)).toContain('names a room as well');
  expect(refusalOf(cardsOnly, { ...suggestion, room: 'Attic' })).toContain('"Attic" is not one of the rooms');
  expect(refusalOf(cardsOnly, { by: 0, type: 'roll' })).toContain('There is no board');
  expect(refusalOf(cardsOnly, { by: 0, type: 'end' })).toContain('must suggest or accuse');
  expect(
    refusalOf(cardsOnly, plainMove(cardsOnly.options(0), seededRandom(1), cardsOnly.setup.edition)),
  ).toBeUndefined();

  const thrown = orThrow(
    orThrow(dealt({}).play({ by: 0, type: 'roll' })).play({ by: 'chance', type: 'dice', dice: [1, 1] }),
  );
  const walk = thrown.options(0).find((option) => 'room' in option);
  expect(refusalOf(orThrow(thrown.play(walk)), { ...suggestion, room: walk.room })).toContain('names no "room"');
});

test('where everyone shows, the table learns of each holder only when their turn to answer comes', () => {
  const { start, deal } = dealing({ noBoard: true, everyoneShows: true, accuseAfterDisproof: true });
  const { suspects, weapons } = start.setup.edition;
  const held = (seat, pack) => pack.find(({ name }) => deal.hands[seat].includes(name)).name;
  const [suspect, weapon] = [held(3, suspects), held(1, weapons)];
  const asked = orThrow(
    orThrow(start.play(deal)).play({ by: 0, type: 'suggest', suspect, weapon, room: deal.solution[2] }),
  );
  expect(asked.view('public').suggestion).toMatchObject({ passed: [], disprover: 1, shown: [] });
  const once = orThrow(asked.play({ by: 1, type: 'show', card: weapon }));
  expect(told(once, 3)).toEqual(['Bo showed Ann a card.', 'Cy could not disprove it. Di has a card to show too.']);
  const twice = orThrow(once.play({ by: 3, type: 'show', card: suspect }));
  expect(twice.view(0)).toMatchObject({ phase: 'accuse', suggestion: { passed: [2], disprover: 3, shown: [1, 3] } });
});
