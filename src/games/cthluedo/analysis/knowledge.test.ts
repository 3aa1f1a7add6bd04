import { describe, expect, it } from 'vitest';
import { randomGame, setupFor } from '../../../../test/support/random-play.js';
import { eventsFor } from '../../../record/snapshot.js';
import { SLOTS, THE_STARS_ARE_RIGHT } from '../rules/types.js';
import { cthluedoKnowledge, trackCthluedo, whereaboutsOf } from './knowledge.js';

const setup = setupFor('cthluedo', 4);
const rooms = setup.edition.rooms.map(({ name }) => name);
const weapons = setup.edition.weapons.map(({ name }) => name);
const cultists = setup.seats.map(({ piece }) => piece);

const took = (seat, room, more = {}) => ({ type: 'took', seat, room: rooms[room], index: 0, dropped: false, ...more });
const drew = {
  type: 'drew',
  seat: 0,
  hand: { who: cultists[1], how: weapons[0], where: rooms[0], weapon: null, power: 'Weird Sight' },
};

/** Every card that `known` names but that is not so, and every card that it has lost count of. */
function mistakes(known, state) {
  const wrong = (name, truth) => name !== null && name !== truth;
  const inHands = state.players.flatMap((player, seat) => {
    const hand = known.hands[seat];
    const miscounted = hand.hasWeapon !== (player.weapon !== null) || hand.hasPower !== (player.power !== null);
    return SLOTS.filter((slot) => miscounted || wrong(hand[slot], player[slot])).map((slot) => `${seat} ${slot}`);
  });
  const inPiles = state.piles.flatMap((pile, room) => {
    const names = known.piles[room];
    return names.length !== pile.length || names.some((name, index) => wrong(name, pile[index]))
      ? [`pile ${room}`]
      : [];
  });
  return [...inHands, ...inPiles];
}

describe('over random games', () => {
  it.each([3, 4, 6, 8])('is never wrong, and always knows its own cards, with %i players', (players) => {
    const kinds = new Set();
    for (let seed = 0; seed < 10; seed++) {
      const table = setupFor('cthluedo', players, seed % 2 ? THE_STARS_ARE_RIGHT : {});
      const viewers = ['public', ...table.seats.keys()];
      const trackers = viewers.map(() => trackCthluedo(table));
      for (const position of randomGame(table, seed, 500)) {
        for (const { event } of position.told) kinds.add(event.type);
        viewers.forEach((viewer, index) => {
          const before = trackers[index].knowledge();
          trackers[index].learn(eventsFor(position, viewer));
          const known = trackers[index].knowledge();
          if (known === before && position.seen % 50 !== 0) return;
          expect(mistakes(known, position.state)).toEqual([]);
          expect(known.spent.map(({ power }) => power)).toEqual(position.state.spent);
          if (viewer !== 'public') expect(known.hands[viewer]).toMatchObject(position.view(viewer).hand);
        });
      }
    }
    expect([...kinds]).toEqual(expect.arrayContaining(['killed', 'exchanged', 'misaligned', 'glimpsed', 'decreed']));
  });
});

it('follows a Weapon that it put down into another hand and another pile', () => {
  const events = [
    took(0, 0, { weapon: weapons[3] }),
    took(0, 1, { weapon: weapons[5], old: weapons[3], dropped: true }),
    took(2, 1),
  ];
  expect(whereaboutsOf(cthluedoKnowledge(setup, events), weapons[3])).toEqual({ seat: 2 });
  const later = cthluedoKnowledge(setup, [...events, took(2, 6, { dropped: true })]);
  expect(whereaboutsOf(later, weapons[3])).toEqual({ room: 6, index: 0 });
  expect(whereaboutsOf(later, weapons[0])).toBeNull();
});

it('names the eighth Weapon by elimination, unless asked only for what was seen', () => {
  const events = [0, 1, 2, 3, 4, 5, 6].map((room) => took(0, room, { weapon: weapons[room], dropped: room > 0 }));
  expect(cthluedoKnowledge(setup, events).piles[7]).toEqual([weapons[7]]);
  expect(cthluedoKnowledge(setup, events, 'seen').piles[7]).toEqual([null]);
});

it('knows every quarry of three players from its own', () => {
  const { hands } = cthluedoKnowledge(setupFor('cthluedo', 3), [drew]);
  expect(hands.map(({ who }) => who)).toEqual([cultists[1], cultists[2], cultists[0]]);
});

it('keeps a glimpse true through swaps and decrees', () => {
  const glimpse = (slot, card) => ({ type: 'glimpsed', seat: 0, other: 1, slot, card });
  const after = (...events) => cthluedoKnowledge(setup, events, 'seen').hands;
  expect(
    after(glimpse('where', rooms[4]), { type: 'misaligned', seat: 1, other: 2 }).map(({ where }) => where),
  ).toEqual([null, null, rooms[4], null]);
  expect(after(glimpse('power', 'Not Dead'), { type: 'exchanged', seat: 3, other: 1 })[3].power).toBe('Not Dead');
  expect(after(glimpse('who', cultists[2]), { type: 'decreed', seat: 1 })[1].who).toBeNull();
});
