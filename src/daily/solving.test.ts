import { expect, test } from 'vitest';
import { english } from '../i18n/format.js';
import { readDay } from './dates.js';
import { reasonsFor } from './reasons.js';
import { dailyCase } from './setter/case.js';
import { commonKnowledge } from './setter/grades.js';
import { findDeal, fits, holderOf } from './setter/prover.js';
import { hintFor, isSolved, isUsedUp, objectionTo, placesOf, turnedUp } from './solving.js';
import { meaningOf, testimonyOf } from './testimony.js';

const week = [4, 5, 6, 7, 8, 9, 10].map((day) => dailyCase(readDay(`2027/1/${day}`)));

test('hints alone finish a case, each proved by the statements that it cites and explained to its end', () => {
  for (const puzzle of week) {
    for (const pins = []; !isSolved(puzzle, pins); ) {
      const hint = hintFor(puzzle, pins);
      const holder = holderOf(puzzle.deal, hint.card);
      const cited = { ...puzzle, leads: [], opening: hint.grounds.map((index) => turnedUp(puzzle, pins)[index]) };
      expect(objectionTo(cited, pins, hint.card, holder)).toBeNull();
      expect(hint.grounds.length).toBeLessThanOrEqual(4);
      const told = reasonsFor(puzzle, pins, hint).map((paragraph) => paragraph.map((each) => english(each)).join(' '));
      expect(told.at(-1)).toBe(`So ${puzzle.players[holder] ?? 'the envelope'} holds ${puzzle.cards[hint.card]}.`);
      for (const index of hint.grounds) expect(told.join(' ')).toMatch(new RegExp(`statement ${index + 1}\\b`));
      for (const each of told.filter((text) => text.startsWith('Suppose'))) expect(each).toMatch(/goes against|Then /);
      pins.push(hint.card);
    }
  }
});

test('an unproved pin is refused with a deal that fits, which is the same whatever the true deal', () => {
  for (const puzzle of week) {
    const known = [...puzzle.opening, ...commonKnowledge(puzzle.packs, puzzle.hands)];
    const twin = { ...puzzle, deal: findDeal(placesOf(puzzle, []), known) };
    expect(twin.deal).not.toEqual(puzzle.deal);
    const pins = puzzle.cards.flatMap((_, card) => puzzle.deal.map((_, holder) => [card, holder]));
    const refused = pins.filter(([card, holder]) => {
      const deal = objectionTo(puzzle, [], card, holder);
      expect(objectionTo(twin, [], card, holder)).toEqual(deal);
      return deal && holderOf(deal, card) !== holder && known.every((count) => fits(deal, count));
    });
    expect([1, 2]).toContain(pins.length - refused.length);
  }
});

test('a statement is used up once a full hand or a filled envelope bears it out, and not before', () => {
  const deal = [0b0010_0010_0010, 0b0100_0100_0100, 0b1000_1000_1000, 0b0001_0001_0001];
  const puzzle = { ...week[0], packs: [4, 4, 4], hands: [3, 3, 3], deal };
  const lacks = (holder, card) => ({ cards: 1 << card, holders: 1 << holder, least: 0, most: 0 });
  expect(
    [
      [1, 5],
      [1, 5, 9],
    ].map((pins) => isUsedUp(puzzle, pins, lacks(0, 2))),
  ).toEqual([false, true]);
  expect([[4], [0]].map((pins) => isUsedUp(puzzle, pins, lacks(3, 2)))).toEqual([false, true]);
});

test('a statement reads as what it counts', () => {
  const puzzle = { ...week[0], cards: [...'ABCDEFGHIJKL'], players: ['Ann', 'Bo', 'Cy'] };
  const read = (form, cards, holders, least, most) => {
    const statement = { form, speaker: 0, cards, holders, least, most };
    return [testimonyOf, meaningOf].map((tell) => english(tell(puzzle, statement))).join(' = ');
  };
  expect([read('notBoth', 3, 1, 0, 1), read('theirPack', 0xf0, 6, 0, 0), read('showed', 0x111, 1, 1, 3)]).toEqual([
    'I do not have both A and B. = Ann holds at most 1 of these: A and B.',
    'My neighbours, Bo and Cy, have no weapons between them. = Taken together, Bo and Cy hold none of these: E, F, G and H.',
    'I was asked about A, E and I, and I showed one of them. = Ann holds at least 1 of these: A, E and I.',
  ]);
});

test('a date is read only where it can mean one real day', () => {
  expect(['2027-01-04', ' 2027.1.4', '04/01/2027', '2027-02-30', 'soon'].map(readDay)).toEqual([
    '2027-01-04',
    '2027-01-04',
    null,
    null,
    null,
  ]);
});
