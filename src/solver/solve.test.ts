import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { fuzzRuns } from '../../test/support/fuzz.js';
import { everyDeal, fitsNotes, numberedDeck, playedNotes, smallNotes } from '../../test/support/notes.js';
import { range } from '../core/lists.js';
import { seededRandom, shuffled } from '../core/random.js';
import { orThrow } from '../core/refusal.js';
import { certainties, deduce } from './certainties.js';
import { visitParts } from './count/parts.js';
import { DECKS } from './decks.js';
import { cardsOf } from './notes.js';
import { readNotes } from './read-notes.js';
import { randomDeals, solve } from './solve.js';
import { tally } from './tally.js';

function expectSame(actual, expected) {
  if (expected === 0 || expected === 1) expect(actual).toBe(expected);
  else expect(Math.abs(actual / expected - 1)).toBeLessThan(1e-9);
}

const cases = new URL('../../test/cases/notes/', import.meta.url);

describe('solve', () => {
  it.each(readdirSync(cases).filter((file) => !file.includes('expected')))('gives the known odds for %s', (file) => {
    const odds = orThrow(solve(orThrow(readNotes(readFileSync(new URL(file, cases), 'utf8')))));
    const expected = JSON.parse(readFileSync(new URL(file.replace('.json', '.expected.json'), cases), 'utf8'));
    expect(odds.exact).toBe(true);
    expectSame(odds.deals, expected.deals);
    for (const { card, envelope, hands, faceDown } of odds.cards) {
      expectSame(faceDown ?? 0, expected.odds[card].faceDown ?? 0);
      expectSame(envelope, expected.odds[card].envelope);
      for (const [seat, chance] of hands.entries()) expectSame(chance, expected.odds[card].hands[seat]);
    }
  });

  it('equals enumeration on random small decks, in its odds, its solutions and its certainties', () => {
    const property = fc.property(fc.nat(), (seed) => {
      const notes = smallNotes(seededRandom(seed));
      const deals = everyDeal(notes).filter((deal) => fitsNotes(deal, notes));
      const solved = solve(notes, { likeliest: 99 });
      expect(solved.ok ? 'solved' : solved.refusal.code).toBe(deals.length > 0 ? 'solved' : 'impossible');
      if (!solved.ok) return;
      const odds = orThrow(solved);
      const proved = orThrow(certainties(notes));
      const share = (cards, owner) =>
        deals.filter((deal) => cards.every((card) => deal.get(card) === owner)).length / deals.length;
      const verdict = (chance) => (chance === 1 ? 'yes' : chance === 0 ? 'no' : 'open');
      expect(odds.deals).toBe(deals.length);
      expect(orThrow(solve(notes)).likeliest).toEqual(odds.likeliest.slice(0, 5));
      odds.cards.forEach(({ card, envelope, hands, faceDown }, index) => {
        expectSame(faceDown ?? 0, share([card], 'faceDown'));
        expectSame(envelope, share([card], 'envelope'));
        for (const [seat, chance] of hands.entries()) expectSame(chance, share([card], seat));
        expect(proved.cards[index]).toEqual({
          card,
          envelope: verdict(envelope),
          hands: hands.map(verdict),
          faceDown: notes.faceDown && verdict(faceDown),
        });
      });
      for (const { cards, chance } of odds.likeliest) expectSame(chance, share(cards, 'envelope'));
      expect(odds.likeliest.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1, 9);
      expect(odds.likeliest[0].chance).toBeCloseTo(Math.max(...odds.likeliest.map(({ chance }) => chance)), 9);
    });
    fc.assert(property, fuzzRuns(300));
  });

  it('never rules out the true deal, for 2 to 8 players', () => {
    for (const seed of range(70)) {
      const scene = { deck: DECKS.clou, players: 2 + (seed % 7), turns: seed % 50, me: 0, accusations: 1 };
      const { notes, deal } = playedNotes(scene, seededRandom(seed));
      const { exact, cards } = orThrow(solve(notes, { likeliest: 0 }));
      expect(exact).toBe(true);
      for (const { card, envelope, hands } of cards) {
        expect(hands[deal.hands.findIndex((hand) => hand.includes(card))] ?? envelope).toBeGreaterThan(0);
      }
    }
  });

  it("counts an onlooker's opening by formula", () => {
    const { notes } = playedNotes({ deck: DECKS.clou, players: 8, turns: 0, me: null }, seededRandom(1));
    const orders = (cards) => range(cards).reduce((product, index) => product * (index + 1), 1);
    expectSame(orThrow(solve(notes)).deals, (14 * 6 * 8 * orders(25)) / (orders(4) * orders(3) ** 7));
  });

  it('spends no states on envelopes with two cards of one pack', () => {
    const { notes } = playedNotes({ deck: DECKS.clou, players: 6, turns: 4, me: null }, seededRandom(1));
    let ways = [];
    visitParts(orThrow(deduce(notes)).puzzle, { steps: Number.POSITIVE_INFINITY }, (lattice) => {
      ways = [...lattice.ways.at(-1)];
    });
    expect(ways.length).toBeGreaterThan(100);
    expect(ways).not.toContain(0);
  });

  it('stays exact when a hand has too many clauses for one pass', () => {
    const random = seededRandom(3);
    const opening = playedNotes({ deck: numberedDeck(5, 4, 5), players: 2, turns: 0, me: null }, random).notes;
    const facts = range(45).map(() => ({ player: 0, holdsOneOf: shuffled(cardsOf(opening.deck), random).slice(0, 5) }));
    const notes = { ...opening, facts };
    let parts = 0;
    visitParts(orThrow(deduce(notes)).puzzle, { steps: Number.POSITIVE_INFINITY }, () => parts++);
    expect(parts).toBeGreaterThan(1);
    const deals = everyDeal(notes).filter((deal) => fitsNotes(deal, notes));
    const odds = orThrow(solve(notes));
    expect(odds.deals).toBe(deals.length);
    for (const { card, hands } of odds.cards)
      expectSame(hands[0], deals.filter((deal) => deal.get(card) === 0).length / deals.length);
  });

  it('estimates closely once the budget is spent, and calls no open cell certain', () => {
    const { notes } = playedNotes({ deck: DECKS.clou, players: 6, turns: 14, me: 0 }, seededRandom(2));
    const deduced = orThrow(deduce(notes));
    const [exact, estimate] = [Number.POSITIVE_INFINITY, 0].map((steps) => tally(deduced, true, { steps }));
    expect([exact.exact, estimate.exact]).toEqual([true, false]);
    expect(Math.abs(Math.log(estimate.deals / exact.deals))).toBeLessThan(0.3);
    const [counted, guessed] = [exact, estimate].map(({ cells }) => cells.flatMap((row) => [...row]));
    counted.forEach((deals, cell) => {
      const chance = guessed[cell] / estimate.deals;
      expect(Math.abs(chance - deals / exact.deals)).toBeLessThan(0.05);
      expect(chance === 0).toBe(deals === 0);
    });
  });
});

describe('randomDeals', () => {
  it('draws every deal that fits equally often, and no other', () => {
    const { notes } = playedNotes({ deck: numberedDeck(4, 3, 3), players: 3, turns: 3, me: null }, seededRandom(5));
    const cards = cardsOf(notes.deck);
    const fitting = everyDeal(notes).filter((deal) => fitsNotes(deal, notes));
    const draws = new Map(fitting.map((deal) => [cards.map((card) => deal.get(card)).join(), 0]));
    for (const { hands } of orThrow(randomDeals(notes, 30 * draws.size, seededRandom(1)))) {
      const key = cards
        .map((card) => hands.findIndex((hand) => hand.includes(card)))
        .join()
        .replaceAll('-1', 'envelope');
      draws.set(key, draws.get(key) + 1);
    }
    const chiSquare = [...draws.values()].reduce((sum, count) => sum + (count - 30) ** 2 / 30, 0);
    expect(draws.size).toBe(fitting.length);
    expect(draws.size).toBeGreaterThan(50);
    expect(chiSquare).toBeLessThan(draws.size + 4 * Math.sqrt(2 * draws.size));
  });
});
