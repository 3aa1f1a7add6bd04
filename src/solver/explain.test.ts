import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { CLASSIC_TABLE } from '../../test/support/classic-table.js';
import { fuzzRuns } from '../../test/support/fuzz.js';
import { everyDeal, fitsEvidence, fitsNotes, numberedDeck, playedNotes, smallNotes } from '../../test/support/notes.js';
import { pick, seededRandom } from '../core/random.js';
import { orThrow } from '../core/refusal.js';
import { english } from '../i18n/format.js';
import { certainties } from './certainties.js';
import { findConflict } from './conflict.js';
import { DECKS } from './decks.js';
import { explain } from './explain.js';
import { cardsOf, ownersIn } from './notes.js';

const players = [
  { name: 'Ann', cards: 2 },
  { name: 'Bo', cards: 12 },
  { name: 'Cy', cards: 11 },
];
const opening = { deck: DECKS.clou, players, me: 0, hand: ['The Clap', 'Wardrobe'], faceUp: [], turns: [], facts: [] };
const passed = { number: 3, by: 1, suggests: ['Dolly Zoom', 'The Clap', 'Studio A'], shownBy: 0, card: 'The Clap' };
const showed = { number: 7, by: 1, suggests: ['Otto Iris', 'The Clap', 'Studio A'], shownBy: 2 };

describe('explain', () => {
  it('tells the chain in plain words, with the numbers that the table gave the turns', () => {
    const { steps, turns } = explain({ ...opening, turns: [passed, showed] }, 'Otto Iris', 'envelope');
    expect(steps).toEqual([
      'Cy showed Bo one of Otto Iris, the Clap and Studio A on turn 7. You hold the Clap. Cy passed on Studio A on turn 3. So Cy has Otto Iris.',
      'So Otto Iris is not in the envelope.',
    ]);
    expect(turns).toEqual([0, 1]);
  });

  it('says when a hand is full', () => {
    const notes = { ...opening, me: null, hand: [], facts: [{ player: 0, holds: opening.hand }] };
    expect(explain(notes, 'Otto Iris', 0).steps).toEqual([
      'The notes say that Ann holds the Clap and Wardrobe (fact 1). Ann has only 2 cards. So Ann does not have Otto Iris.',
    ]);
  });

  it('cites facts that force the conclusion, none of them needless, and explains no open cell', () => {
    const property = fc.property(fc.nat(), (seed) => {
      const random = seededRandom(seed);
      const notes = smallNotes(random);
      const deals = everyDeal(notes);
      const fitting = deals.filter((deal) => fitsNotes(deal, notes));
      const card = pick(cardsOf(notes.deck), random);
      for (const owner of ownersIn(notes)) {
        const truths = new Set(fitting.map((deal) => deal.get(card) === owner));
        const why = explain(notes, card, owner);
        expect(why?.holds).toBe(truths.size === 1 ? [...truths][0] : undefined);
        if (!why) continue;
        const forces = (evidence) =>
          deals.every(
            (deal) => (deal.get(card) === owner) === why.holds || !evidence.every((piece) => fitsEvidence(deal, piece)),
          );
        expect(why.evidence.every((piece) => fitting.every((deal) => fitsEvidence(deal, piece)))).toBe(true);
        expect(forces(why.evidence)).toBe(true);
        for (const index of why.evidence.keys()) expect(forces(why.evidence.toSpliced(index, 1))).toBe(false);
        const cited = (turns) =>
          deals.filter((deal) => fitsNotes(deal, { ...notes, turns: turns.map((index) => notes.turns[index]) }));
        const forcedBy = (turns) => cited(turns).every((deal) => (deal.get(card) === owner) === why.holds);
        expect(forcedBy(why.reason.turns)).toBe(true);
        for (const index of why.turns.keys()) expect(forcedBy(why.turns.toSpliced(index, 1))).toBe(false);
        for (const turn of why.turns) expect(why.steps.join(' ')).toContain(`on turn ${turn + 1}.`);
      }
    });
    fc.assert(property, fuzzRuns(120));
  });

  it('outlines a real game in four steps a level, and the turns that each level cites force it alone', () => {
    let deepest = 0;
    for (const seed of [1, 2, 3, 4]) {
      const scene = {
        deck: DECKS['classic-us'],
        players: 2 + seed,
        turns: 40,
        me: 0,
        everyoneShows: seed === 2,
        unsure: seed === 3,
      };
      const { notes, deal } = playedNotes(scene, seededRandom(seed));
      const check = ({ steps, so, turns, cells }, depth) => {
        deepest = Math.max(deepest, depth);
        expect(steps.length).toBeLessThanOrEqual(4);
        expect(turns).toEqual(expect.arrayContaining(steps.flatMap((step) => step.turns)));
        for (const step of steps) check(step, depth + 1);
        if (!so) return;
        const [{ card, owner }] = cells;
        const row = orThrow(certainties({ ...notes, turns: turns.map((index) => notes.turns[index]) })).cards.find(
          (each) => each.card === card,
        );
        expect(row[owner] ?? row.hands[owner]).not.toBe('open');
      };
      for (const why of deal.solution.flatMap((card) => explain(notes, card, 'envelope') ?? [])) check(why.reason, 0);
    }
    expect(deepest).toBeGreaterThan(2);
  });

  it('explains within its budget on the largest deck', () => {
    const { notes, deal } = playedNotes(
      { deck: numberedDeck(32, 12, 12), players: 8, turns: 150, me: 0 },
      seededRandom(1),
    );
    expect(explain(notes, deal.solution[2], 'envelope')).toMatchObject({ holds: true, minimal: true });
  });
});

describe('findConflict', () => {
  it('names the turns, and says why they clash', () => {
    const nobody = { number: 9, by: 1, suggests: ['Otto Iris', 'Head Shot', 'Kitchen A'], shownBy: null };
    const idle = { number: 8, by: 2, suggests: ['Rex Focus', 'Head Shot', 'Prop Cage'], shownBy: null };
    const conflict = findConflict({ ...opening, turns: [passed, showed, idle, nobody, idle] });
    expect(conflict).toMatchObject({ first: { turn: 3 }, turns: [0, 1, 3], facts: [] });
    expect(conflict.message).toContain('once turn 9 is added: it conflicts with turn 3 and turn 7.');
    expect(conflict.message).toContain('Cy passed on Otto Iris on turn 9. That cannot all be so.');
  });

  it('speaks of hand sizes only when they matter', () => {
    const facts = [{ player: 0, holds: ['Otto Iris', 'The Clap', 'Wardrobe'] }];
    expect(findConflict({ ...opening, me: null, hand: [], facts }).message).toContain('With hands of these sizes');
  });

  it('finds the first impossible entry, and a clash from which none can be dropped', () => {
    const property = fc.property(fc.nat(), (seed) => {
      const random = seededRandom(seed);
      const honest = smallNotes(random);
      const slip = (turn) =>
        'suggests' in turn && random(3) === 0
          ? {
              by: turn.by,
              suggests: turn.suggests,
              shownBy: pick([null, (turn.by + 1) % honest.players.length], random),
            }
          : turn;
      const notes = { ...honest, turns: honest.turns.map(slip) };
      const deals = everyDeal(notes);
      const possible = (turns, facts) => deals.some((deal) => fitsNotes(deal, { ...notes, turns, facts }));
      const conflict = findConflict(notes);
      expect(conflict === null).toBe(possible(notes.turns, notes.facts));
      if (!conflict) return;
      const { turn = notes.turns.length, fact = 0 } = conflict.first;
      expect(possible(notes.turns.slice(0, turn), notes.facts.slice(0, fact))).toBe(true);
      const [turns, facts] = [
        conflict.turns.map((index) => notes.turns[index]),
        conflict.facts.map((index) => notes.facts[index]),
      ];
      expect('turn' in conflict.first ? conflict.turns.at(-1) : conflict.facts.at(-1)).toBe(
        conflict.first.turn ?? fact,
      );
      expect(possible(turns, facts)).toBe(false);
      for (const index of turns.keys()) expect(possible(turns.toSpliced(index, 1), facts)).toBe(true);
      for (const index of facts.keys()) expect(possible(turns, facts.toSpliced(index, 1))).toBe(true);
    });
    fc.assert(property, fuzzRuns(120));
  });
});

it("tells a rival's proof by name, and calls only its reader you", () => {
  const turns = [{ by: 1, suggests: ['Mr. Green', 'Rope', 'Hall'], shownBy: 2 }];
  const { proof, steps } = explain({ ...CLASSIC_TABLE, turns }, 'Mr. Green', 2);
  const told = (reader) => proof.map((step) => english(step, reader)).join(' ');
  expect(steps.join(' ')).toContain('You hold Rope and Hall.');
  expect(told(null)).toBe(
    'Cy showed Bo one of Mr. Green, Rope and Hall on turn 1. Ann holds Rope and Hall. So Cy has Mr. Green.',
  );
  expect(told(2)).toBe(
    'You showed Bo one of Mr. Green, Rope and Hall on turn 1. Ann holds Rope and Hall. So you have Mr. Green.',
  );
});
