import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { fuzzRuns } from '../../test/support/fuzz.js';
import { smallNotes } from '../../test/support/notes.js';
import { seededRandom } from '../core/random.js';
import { orThrow } from '../core/refusal.js';
import { readNotes } from './read-notes.js';
import { solve } from './solve.js';
import { writeNotes } from './write-notes.js';

const NOTES = `format: 1
deck: classic-us
players: [Ann, Bo, Zoë]
me: Ann
hand: [Rope, Hall, Study, Mrs. White, Knife, Lounge]
turns:
  - {by: Ann, suggests: [Mr. Green, Wrench, Library], shownBy: Zoë, card: Wrench}
  - {by: Zoë, suggests: [Mrs. Peacock, Revolver, Ballroom], shownBy: null}
  - {by: Zoë, accuses: [Mrs. Peacock, Revolver, Ballroom]}
facts:
  - {player: Bo, lacks: [Candlestick]}
`;

describe('readNotes', () => {
  it('matches names whatever their case, spacing, accents or order', () => {
    const sloppy = NOTES.replace(
      '[Mr. Green, Wrench, Library], shownBy: Zoë',
      '[LIBRARY, mr  green, wrench], shownBy: zoe',
    );
    expect(orThrow(readNotes(sloppy)).turns[0]).toEqual({
      by: 0,
      suggests: ['Mr. Green', 'Wrench', 'Library'],
      shownBy: 2,
      card: 'Wrench',
    });
  });

  it.each(
    [
      [
        'Wrench, Library',
        'Wrnech, Library',
        'turn 1, line 7: There is no card called "Wrnech". Did you mean "Wrench"?',
      ],
      ['player: Bo', 'player: Hugo', 'fact 1, line 11: There is no player called "Hugo". Use "Ann", "Bo" or "Zoë".'],
      ['Wrench, Library', 'Wrench, room', '"room" could mean "Billiard Room" or "Dining Room".'],
      ['shownBy: null', 'shownBy: [Bo, bo]', '"Bo" is listed twice.'],
      ['shownBy: null', 'shownBy: [Bo], cards: {Ann: Revolver}', 'shownBy does not list them'],
      ['shownBy: null', 'shownBy: [Ann, Bo], card: Revolver', 'Say who showed which card'],
      ['me: Ann', 'me: Ann\nfaceDown: {count: 0, seen: [Kitchen]}', 'seen lists 1 card, but count says that 0'],
      ['me: Ann', 'me: Ann\nfaceDown: {count: 1, seen: [Rope]}', '"Rope" cannot lie face down and also'],
      [NOTES, '{"deck": "clou", "players": ["A", "B"], "turns": [], "turns": []}', '"turns"'],
      [NOTES, '{"deck": "clou",\n"players": ["A", "B"],\n"me": "C"}', 'line 3: There is no player'],
      ['classic-us', 'classic-usa', 'Did you mean "classic-us"?'],
      ['shownBy: null', 'shownby: null', 'Did you mean "shownBy"?'],
      [', shownBy: null', '', 'shownBy: null if nobody could'],
      ['Bo, Zoë]', 'Bo, Zoë, Di]', 'Ann has 4 or 5 cards, but hand lists 6.'],
      [
        '[Ann, Bo, Zoë]',
        '[{name: Ann, cards: 6}, {name: Bo, cards: 11}]',
        'add up to 17 cards (6 + 11), but 18 are dealt',
      ],
      ['[Ann, Bo, Zoë]', '[{name: Ann, cards: 19}, Bo]', 'add up to 19 cards'],
      ['[Ann, Bo, Zoë]', '[Ann, Bo, ANN]', 'Two players are called "ANN"'],
      ['[Ann, Bo, Zoë]', '[Ann]', '2 to 10 players'],
      [', Lounge]', ']', 'Ann has 6 cards, but hand lists 5.'],
      [', Lounge]', ', rope]', '"Rope" is listed twice.'],
      ['me: Ann', '', 'Say whose hand this is'],
      ['card: Wrench', 'card: Rope', 'not one of the three suggested'],
      ['shownBy: Zoë', 'shownBy: Ann', 'cannot disprove their own suggestion'],
      ['Wrench, Library', 'Wrench, Rope', 'one suspect, one weapon and one room'],
      ['lacks:', 'holds: [Rope], lacks:', 'exactly one of'],
      ['format: 1', 'format: 2', 'Update Foul Play'],
      [NOTES, '', 'empty'],
      [NOTES, NOTES.slice(0, 150), 'not valid YAML or JSON'],
      [NOTES, '['.repeat(5000), 'nested'],
      [NOTES, `turns: [${'a,'.repeat(600_000)}]`, 'too large'],
    ].map(([from, to, message]) => [message, NOTES.replace(from, to)]),
  )('says: %s', (message, text) => {
    expect(readNotes(text).refusal.message).toContain(message);
  });

  it.each([
    [
      'classic-uk',
      ['Mr Green', 'knife', 'prof plum', 'Ms. Scarlet', 'billiards'],
      ['Reverend Green', 'Dagger', 'Professor Plum', 'Miss Scarlett', 'Billiard Room'],
    ],
    [
      'classic-orchid',
      ['Doctor Orchid', 'Rev. Green', 'the spanner', 'hall'],
      ['Dr. Orchid', 'Mr. Green', 'Wrench', 'Hall'],
    ],
    [
      'master-detective',
      ['Sgt Grey', 'M. Brunette', 'carriage'],
      ['Sergeant Gray', 'Monsieur Brunette', 'Carriage House'],
    ],
  ])('knows the cards of %s as people type them', (deck, faceUp, meant) => {
    expect(orThrow(readNotes(JSON.stringify({ deck, players: ['Ann', 'Bo'], faceUp }))).faceUp).toEqual(meant);
  });

  it('reports wrong hand sizes together with the slips below them', () => {
    const { problems } = readNotes(
      NOTES.replace('[Ann,', '[{name: Ann, cards: 19},').replace('[Candlestick]', '[Candlestik]'),
    ).refusal;
    expect(problems.map(({ where }) => where)).toEqual(['line 3', 'fact 1, line 11']);
  });

  it('reads back what it writes, in both forms and with awkward names', () => {
    const names = ['null', '__proto__', '007', 'a: [b], "c" #d', 'No', 'Ж*'];
    const property = fc.property(fc.nat(), fc.constantFrom('yaml', 'json'), (seed, form) => {
      const plain = smallNotes(seededRandom(seed));
      const players = plain.players.map((player, seat) => ({ ...player, name: names[(seed + seat) % names.length] }));
      const notes = {
        ...plain,
        players,
        turns: plain.turns.map((turn, index) => ({ ...turn, number: 2 * index + 1 })),
      };
      expect(orThrow(readNotes(writeNotes(notes, form)))).toEqual(notes);
    });
    fc.assert(property, fuzzRuns(60));
    expect(writeNotes(orThrow(readNotes(NOTES)), 'yaml')).toContain(NOTES.slice(NOTES.indexOf('me: Ann\nhand')));
  });

  it('refuses damaged notes or reads them as notes that can be solved, and never throws', () => {
    const words = NOTES.split(/(?<=[ ,:[\]{}\n])/);
    const edit = fc.tuple(
      fc.nat(words.length - 1),
      fc.oneof(fc.constantFrom('', 'null', '[]', '{}', ...words), fc.string({ unit: 'binary' })),
    );
    const property = fc.property(fc.array(edit, { minLength: 1, maxLength: 3 }), (edits) => {
      const notes = readNotes(edits.reduce((text, [index, word]) => text.with(index, word), words).join(''));
      const outcome = notes.ok ? solve(notes.value) : notes;
      expect(outcome.ok ? String(outcome.value.deals) : outcome.refusal.message).toMatch(/^[1-9]\d*$|\.$|\?$/);
    });
    fc.assert(property, fuzzRuns());
  });
});
