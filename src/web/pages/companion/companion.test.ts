import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { CLASSIC_TABLE } from '../../../../test/support/classic-table.js';
import { fuzzRuns } from '../../../../test/support/fuzz.js';
import { orThrow } from '../../../core/refusal.js';
import { english } from '../../../i18n/format.js';
import { DECKS } from '../../../solver/decks.js';
import { cardsOf } from '../../../solver/notes.js';
import { cardsSheet } from '../../features/notebook/cards-sheet.js';
import { NO_OWN_NOTES } from '../../features/notebook/own-notes.js';
import { answerTo } from '../../features/notebook/turns.js';
import { amend } from './amend.js';
import { deedInWords } from './deeds.js';
import { factInWords } from './facts.js';
import { NO_GAME, revise, savedGameFrom, travel } from './saved-game.js';
import { handSizes, isSetUpDraft, problemIn, setUpAfter, withDeck } from './set-up-draft.js';
import {
  correctionOf,
  draftFor,
  NO_DRAFT,
  nextToPlay,
  standingAnswer,
  waysToFinish,
  waysToShow,
  withTurn,
} from './turn-draft.js';

const notes = {
  ...CLASSIC_TABLE,
  turns: [
    { by: 1, accuses: ['Mrs. Peacock', 'Revolver', 'Ballroom'] },
    { by: 0, suggests: ['Mr. Green', 'Wrench', 'Library'], shownBy: 2, card: 'Wrench' },
  ],
  facts: [{ player: 1, lacks: ['Candlestick'] }],
};
const jottings = { ...NO_OWN_NOTES, marks: { '3:2': 'maybe' }, text: 'Bo bluffs' };
const saved = { ...NO_GAME, notes, jottings };

describe('the saved game', () => {
  it('undoes and redoes a change, leaving later jottings alone', () => {
    const changed = { ...revise(saved, { deed: 'deleting', notes: { ...notes, turns: [] } }), jottings: NO_OWN_NOTES };
    const undone = travel(changed, 'undo');
    expect(undone).toMatchObject({ notes, jottings: NO_OWN_NOTES, undo: [] });
    expect(travel(undone, 'redo')).toEqual(changed);
  });

  it('brings back the marks of a game that a new one replaced, even after a reload', () => {
    const replaced = revise(saved, { deed: 'the new game', notes: { ...notes, turns: [] }, jottings: NO_OWN_NOTES });
    expect(travel(savedGameFrom(JSON.parse(JSON.stringify(replaced))), 'undo')).toMatchObject({ notes, jottings });
  });

  it('says each stored change in the language of the page', () => {
    expect(deedInWords('deleting turn 12')).toEqual({ code: 'companionDeed.deleteTurn', values: { number: 12 } });
    const deeds = ['the new game', 'changing the set-up', 'the import', 'adding a fact', 'turn 3', 'correcting turn 3'];
    expect(deeds.map((deed) => english(deedInWords(deed)))).toEqual(deeds);
    expect(deeds.map((deed) => deedInWords(deed).code)).not.toContain('verbatim');
    expect(english(deedInWords('something newer'))).toBe('something newer');
  });

  it('keeps the last 50 changes', () => {
    const busy = Array.from({ length: 60 }).reduce(
      (last, _, index) => revise(last, { deed: `${index}`, notes }),
      saved,
    );
    expect([busy.undo.length, busy.undo.at(-1).deed]).toEqual([50, '59']);
  });

  it('can show whatever it accepts from storage', () => {
    const damaged = (data, path, value) => {
      const keys = data !== null && typeof data === 'object' ? Object.keys(data) : [];
      if (path.length === 0 || keys.length === 0) return value;
      const key = keys[path[0] % keys.length];
      return Object.assign(structuredClone(data), { [key]: damaged(data[key], path.slice(1), value) });
    };
    fc.assert(
      fc.property(fc.array(fc.nat(), { maxLength: 5 }), fc.jsonValue(), (path, value) => {
        const draft = damaged(setUpAfter(notes, true), path, value);
        if (isSetUpDraft(draft)) expect(() => [0, 1, 2, 3].map((step) => problemIn({ ...draft, step }))).not.toThrow();
        const kept = savedGameFrom({ notes: damaged(notes, path, value) }).notes;
        if (!kept) return;
        expect(cardsSheet(kept, 'ticks', null).columns).toHaveLength(kept.players.length + 1);
        const words = [
          ...kept.turns.map((turn) => answerTo(kept, turn)),
          ...kept.facts.map((fact) => factInWords(kept, fact)),
        ];
        expect(words.map((each) => english(each)).join()).not.toContain('undefined');
        expect(draftFor(kept, value).cards).toHaveLength(3);
      }),
      fuzzRuns(500),
    );
  });
});

describe('a turn', () => {
  it('goes by default to the next player who is still in', () => {
    expect(nextToPlay(notes)).toBe(2);
  });

  it('keeps its answer through a correction only while that makes sense', () => {
    const draft = correctionOf(notes, 1);
    expect(standingAnswer(notes, draft)).toEqual({ shownBy: 2, card: 'Wrench' });
    expect(standingAnswer(notes, { ...draft, by: 2 })).toBeNull();
    expect(standingAnswer(notes, { ...draft, cards: ['Mr. Green', 'Rope', 'Library'] })).toBeNull();
  });

  it('carries on the numbers of imported turns', () => {
    const numbered = { ...notes, turns: [{ ...notes.turns[0], number: 9 }] };
    const numbers = (draft) =>
      withTurn(numbered, draft, notes.turns[0].accuses, 'accusation').turns.map(({ number }) => number);
    expect(numbers(NO_DRAFT)).toEqual([9, 10]);
    expect(numbers(correctionOf(numbered, 0))).toEqual([9]);
  });

  it('forgets what no longer fits the notes', () => {
    const stored = { by: 5, cards: ['Otto Iris', 'Rope', null], reopened: 9, correcting: 2 };
    expect(draftFor(notes, stored)).toEqual({ ...NO_DRAFT, cards: [null, 'Rope', null] });
  });
});

describe('the set-up', () => {
  const draft = setUpAfter(notes, true);
  const withPlayers = (...names) => ({
    ...setUpAfter(null),
    players: names.map((name, id) => ({ id, name, cards: null })),
  });

  it('shares the cards out, less any face up', () => {
    expect(handSizes(withPlayers('A', 'B', 'C', 'D'))).toEqual([5, 5, 4, 4]);
    expect(handSizes({ ...withPlayers('A', 'B', 'C', 'D'), faceUp: ['Rope', 'Hall'] })).toEqual([4, 4, 4, 4]);
  });

  it.each([
    [{ step: 0, names: { ...draft.names, weapons: ' \n' } }, 'A deck needs 1 to 12 weapons, and this has 0.'],
    [{ step: 0, names: { ...draft.names, weapons: 'Rope\nKnife\n hall' } }, 'Two cards are called "Hall".'],
    [{ ...withPlayers('Bo', ' bo'), step: 1 }, 'Two players are called "bo".'],
    [{ step: 2, faceUp: ['Kitchen'] }, 'The hands add up to 18 cards (6 + 6 + 6), but 17 are dealt'],
    [{ step: 3, hand: ['Rope'] }, 'You have picked 1, but your hand holds 6.'],
  ])('explains what is wrong: %#', (change, message) => {
    expect(english(problemIn({ ...draft, ...change }))).toContain(message);
  });

  it('carries turns, facts and marks through new names and a new order', () => {
    const [ann, bo, cy] = draft.players;
    const amended = orThrow(
      amend(notes, jottings.marks, { ...withDeck(draft, DECKS['classic-uk']), players: [bo, ann, cy] }),
    );
    expect(amended.notes).toMatchObject({ me: 1, hand: expect.arrayContaining(['Dagger']), facts: [{ player: 0 }] });
    expect(amended.notes.turns[1]).toEqual({
      by: 1,
      suggests: ['Reverend Green', 'Spanner', 'Library'],
      shownBy: 2,
      card: 'Spanner',
    });
    expect(amended.marks).toEqual({ [`${cardsOf(amended.notes.deck).indexOf('Reverend Green')}:1`]: 'maybe' });
  });

  it('will not drop a player whom the turns mention', () => {
    expect(amend(notes, {}, { ...draft, players: draft.players.slice(0, 2) }).refusal.message).toContain(
      'still mention Cy',
    );
  });
});

describe('where everyone shows', () => {
  const players = ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo'].map((name) => ({ name, cards: 3 }));
  const table = { ...notes, players, me: 0, hand: ['Rope', 'Hall', 'Study'] };

  const written = (ways) => ways.map((way) => way.map(({ seat, card }) => `${seat} ${card ?? '?'}`).join());

  it('offers each way for the rest to answer me, with no card or player twice', () => {
    const ways = waysToShow(table, 0, ['Mr. Green', 'Knife', 'Lounge']);
    expect(ways).toHaveLength(5 * 3 + 10 * 6 + 10 * 6);
    expect(waysToFinish(ways, [])).toBeNull();
    expect(written(waysToFinish(ways, [{ seat: 3, card: 'Knife' }]))).toEqual([
      '',
      '4 Mr. Green',
      '4 Lounge',
      '5 Mr. Green',
      '5 Lounge',
      '4 Mr. Green,5 Lounge',
      '4 Lounge,5 Mr. Green',
    ]);
  });

  it('has me show a card if I can, and leaves the others only the cards that I do not hold', () => {
    const ways = written(waysToShow(table, 3, ['Mr. Green', 'Rope', 'Hall']));
    expect(ways).toHaveLength(2 * (1 + 4));
    expect(ways).toEqual(expect.arrayContaining(['0 Rope', '4 ?,0 Hall', '0 Hall,2 ?']));
  });

  it('takes any answer in two taps among ten, and any answer to another in one among six', () => {
    const ten = { ...table, players: [...'ABCDEFGHIJ'].map((name) => ({ name, cards: 2 })) };
    for (const weapon of ['Knife', 'Rope']) {
      const cards = ['Mr. Green', weapon, 'Lounge'];
      expect(waysToFinish(waysToShow(table, 3, cards), [])).toEqual(waysToShow(table, 3, cards));
      for (const ways of [0, 3].map((by) => waysToShow(ten, by, cards)))
        for (const [first, ...rest] of ways) expect(waysToFinish(ways, [first])).toContainEqual(rest);
    }
  });
});
