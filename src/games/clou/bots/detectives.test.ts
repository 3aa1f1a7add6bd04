import { describe, expect, it } from 'vitest';
import { range } from '../../../core/lists.js';
import { seededRandom } from '../../../core/random.js';
import { packsOf } from '../../../solver/puzzle.js';
import { winsWithoutBoard } from '../speed-clue/referee.js';
import { Casebook } from './casebook.js';
import { easyDetective } from './easy.js';
import { expertDetective } from './expert/expert.js';
import { KeenMinds } from './expert/keen-minds.js';
import { SHARP } from './expert/portrait.js';
import { gentleDetective } from './gentle.js';
import { beliefsOf } from './hard/beliefs.js';
import { hardDetective } from './hard/hard.js';
import { bluffingDetective, mediumDetective } from './medium.js';

/** Seat 0 of three, with suspects 0 to 5, weapons 6 to 11 and rooms 12 to 20. */
function assignment(...suggestions) {
  const casebook = new Casebook({ packs: packsOf(6, 6, 9), sizes: [6, 6, 6], seat: 0, hand: [0, 1, 6, 7, 12, 13] });
  for (const [by, cards, shownBy, shown] of suggestions) {
    casebook.noteSuggestion(by, cards, shownBy);
    if (shown !== undefined) casebook.noteShown(shown);
  }
  return { casebook, random: seededRandom(1), onBoard: false };
}

function chanceOf(card, owner, ...suggestions) {
  const given = assignment(...suggestions);
  const { dealings, weights } = beliefsOf(given, given.casebook.logic()).sample;
  return dealings.reduce((sum, dealing, deal) => sum + (dealing[card] === owner ? weights[deal] : 0), 0);
}

describe('easy and medium', () => {
  it("differ in whether they follow others' turns", () => {
    const given = assignment([1, [2, 8, 14], null], [2, [2, 8, 14], null]);
    expect(easyDetective(given).accusation()).toBeNull();
    expect(mediumDetective(given).accusation()).toEqual({ cards: [2, 8, 14], certain: true });
  });

  it('medium names the open cards with the fewest possible owners', () => {
    expect(mediumDetective(assignment([0, [3, 9, 12], null], [0, [0, 6, 15], null])).suggest()).toEqual([3, 9, 15]);
    expect(
      mediumDetective(assignment([0, [3, 9, 15], 2, 15]))
        .suggest()
        .slice(0, 2),
    ).toEqual([3, 9]);
  });

  it('the bluffer names a card of its own in three suggestions out of ten', () => {
    const given = assignment();
    const bluffer = bluffingDetective(given);
    const bluffs = range(2000).filter(() => bluffer.suggest().some((card) => given.casebook.hand.includes(card)));
    expect(bluffs.length / 2000).toBeCloseTo(0.3, 1);
  });
});

describe('hard', () => {
  it('doubts that a rival holds a card that it names, unless that rival has been caught bluffing', () => {
    const names = [1, [2, 6, 12], 0, 6];
    const caught = [
      [0, [0, 8, 12], 1, 8],
      [1, [3, 8, 13], 0, 13],
      [1, [3, 8, 12], 0, 12],
    ];
    // Seat 2 passes on card 2, so by counting alone seat 1 would hold it in three deals out of five.
    expect(chanceOf(2, 1, names)).toBeLessThan(0.3);
    expect(chanceOf(2, 1, ...caught, names)).toBeGreaterThan(0.45);
  });

  it('shows the card that the asker has seen before', () => {
    const hard = hardDetective(assignment([1, [0, 8, 14], 0, 0], [2, [2, 6, 14], 0, 6]));
    expect([hard.show(1, [0, 6, 12]), hard.show(2, [0, 6, 12])]).toEqual([0, 6]);
  });

  it('gambles when a rival is about to win, and not before', () => {
    const opening = [0, [2, 8, 12], null];
    // These leave two rooms, and whoever holds one of them knows the solution.
    const rooms = [
      ...[14, 15, 16].map((room) => [2, [2, 8, room], 1]),
      ...[17, 18].map((room) => [1, [2, 8, room], 2]),
      ...[12, 13].map((room) => [1, [2, 8, room], 0, room]),
    ];
    expect(hardDetective(assignment(opening)).accusation()).toBeNull();
    expect(hardDetective(assignment(opening, ...rooms)).accusation()).toEqual({
      cards: [2, 8, expect.toBeOneOf([19, 20])],
      certain: false,
    });
  });

  it("names a rival's piece when that drags it far from the room that it needs", () => {
    const hard = hardDetective(assignment());
    const summons = (turns) => [{ seat: 1, suspect: 5, delays: Array(9).fill(turns) }];
    expect(hard.suggest(14, summons(3))[0]).toBe(5);
    expect(hard.suggest(14, summons(-3))[0]).not.toBe(5);
  });

  it('wins well over its share against mediums, as they do against easies', () => {
    expect(winsWithoutBoard(hardDetective, mediumDetective, 4, 40, 500)).toBeGreaterThan(15);
    expect(winsWithoutBoard(mediumDetective, easyDetective, 4, 40, 500)).toBeGreaterThan(15);
  });
});

describe('gentle', () => {
  const shownOnce = range(7).map((room) => [0, [2, 8, 14 + room], 1, 14 + room]);
  const wanted = (given) =>
    gentleDetective(given)
      .roomValues()
      .flatMap((value, room) => (value ? 12 + room : []));

  it('forgets some cards, but none that it has just seen, or seen twice', () => {
    const aside = [0, [2, 8, 12], 1, 2];
    const forgotten = wanted(assignment(...shownOnce.slice(1), aside, aside)).filter((room) => room !== 14);
    expect(forgotten.length).toBeGreaterThan(0);
    expect(forgotten.length).toBeLessThan(6);
    const again = [0, [2, 8, forgotten[0]], 1, forgotten[0]];
    expect(wanted(assignment(again))).not.toContain(forgotten[0]);
    expect(wanted(assignment(again, again, aside, aside))).not.toContain(forgotten[0]);
  });

  it('is drawn back to its favourite room after a while', () => {
    const homesick = (turns) => wanted({ ...assignment(...shownOnce.slice(0, turns)), favourite: 13 }).includes(13);
    expect([homesick(2), homesick(3)]).toEqual([false, true]);
  });
});

describe('expert', () => {
  it('doubts that a room is the solution when rivals keep walking past it', () => {
    const chanceOfRoom = (reach) => {
      const given = { ...assignment(), onBoard: true };
      for (const by of [1, 2, 1, 2]) given.casebook.noteSuggestion(by, [0, 6, 12], 0, reach);
      const reader = {
        minds: (history, fraction) => new KeenMinds(given, history, fraction, SHARP),
        hunches: 0,
        trust: 1,
      };
      return beliefsOf(given, given.casebook.logic(), 4000, reader).sample.chances[14];
    };
    expect(chanceOfRoom([12, 14])).toBeLessThan(0.8 * chanceOfRoom([12]));
  });

  it('keeps a room back on a board, unless the asker has seen it', () => {
    const expert = expertDetective({ ...assignment([1, [2, 8, 12], 0, 12]), onBoard: true });
    expect([expert.show(1, [0, 12]), expert.show(2, [0, 12])]).toEqual([12, 0]);
  });

  it('gambles only when the turn has nothing better left', () => {
    const nearlyOver = assignment(
      [0, [2, 8, 12], null],
      ...[14, 15, 16].map((room) => [2, [2, 8, room], 1]),
      ...[17, 18].map((room) => [1, [2, 8, room], 2]),
      ...[12, 13].map((room) => [1, [2, 8, room], 0, room]),
    );
    const gambles = (inReach) =>
      expertDetective({
        ...nearlyOver,
        onBoard: true,
        scene: () => ({ round: 4, inReach, reaches: () => 1 }),
      }).accusation();
    expect([null, [19, 20], []].map((inReach) => gambles(inReach) !== null)).toEqual([false, false, true]);
  });
});
