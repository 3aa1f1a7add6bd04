import { describe, expect, it } from 'vitest';
import { CLASSIC_TABLE } from '../../../../test/support/classic-table.js';
import { playedNotes } from '../../../../test/support/notes.js';
import { setupFor } from '../../../../test/support/random-play.js';
import { seededRandom } from '../../../core/random.js';
import { orThrow } from '../../../core/refusal.js';
import { cthluedoKnowledge } from '../../../games/cthluedo/analysis/knowledge.js';
import { cthluedoSheet } from '../../../games/cthluedo/ui/notebook/sheet.js';
import { english } from '../../../i18n/format.js';
import { certainties } from '../../../solver/certainties.js';
import { DECKS } from '../../../solver/decks.js';
import { cardsSheet } from './cards-sheet.js';
import { shortNames } from './sheet.js';
import { ticksOf } from './ticks.js';
import { answerTo } from './turns.js';

const rowsOf = (sheet) => sheet.groups.flatMap(({ rows }) => rows);
const wordsFor = (sheet, card) =>
  rowsOf(sheet)
    .find((row) => row.card === card)
    .cells.map(({ words }) => english(words));

describe('the grid of a Clue-like game', () => {
  const notes = {
    ...CLASSIC_TABLE,
    turns: [
      { by: 0, suggests: ['Mr. Green', 'Wrench', 'Library'], shownBy: 2, card: 'Wrench' },
      { by: 1, suggests: ['Mr. Green', 'Rope', 'Hall'], shownBy: 2, number: 7 },
      { by: 2, suggests: ['Miss Scarlet', 'Knife', 'Kitchen'], shownBy: 0, card: 'Knife' },
    ],
  };

  it('is empty on paper, but for the sizes of the hands', () => {
    const sheet = cardsSheet(notes, 'paper', null);
    expect(new Set(rowsOf(sheet).flatMap(({ cells }) => cells.map(({ words }) => english(words))))).toEqual(
      new Set(['not known']),
    );
    expect(english(sheet.columns[1].tally.words)).toBe('6 cards');
  });

  it('ticks what was seen, who passed and who showed, and works nothing out', () => {
    const sheet = cardsSheet(notes, 'ticks', null);
    expect(wordsFor(sheet, 'Wrench')).toEqual(['ruled out', 'not yours', 'does not have it', 'has it']);
    expect(wordsFor(sheet, 'Knife')).toEqual(['ruled out', 'yours', 'does not have it', 'has seen this card of yours']);
    expect(wordsFor(sheet, 'Mr. Green')).toEqual([
      'not known',
      'not yours',
      'does not have it',
      'not known; may have shown it on turn 7',
    ]);
  });

  it('adds what follows by logic', () => {
    const sheet = cardsSheet(notes, 'logic', {
      verdicts: orThrow(certainties(notes)).cards,
      odds: null,
      complete: true,
    });
    expect(wordsFor(sheet, 'Mr. Green')).toEqual(['ruled out', 'not yours', 'does not have it', 'has it']);
    expect(english(sheet.columns[3].tally.words)).toBe('2 of 6 cards known');
  });

  it('calls nobody "you" in a notebook that somebody else reads', () => {
    const sheet = cardsSheet(notes, 'ticks', null, [], 1);
    expect(sheet.columns.map(({ name }) => english(name))).toEqual(['Envelope', 'Ann', 'You', 'Cy']);
    expect(wordsFor(sheet, 'Knife')).toEqual(['ruled out', 'has it', 'not yours', 'was shown this card by Ann']);
  });

  it('tells a player from the card of the same name', () => {
    const players = notes.players.map((each, seat) => (seat === 2 ? { ...each, name: 'Wrench' } : each));
    expect(english(cardsSheet({ ...notes, players }, 'ticks', null).columns[3].name)).toBe('Wrench (player 3)');
    expect(english(answerTo({ ...notes, players }, notes.turns[0]))).toBe(
      'Bo passed. Wrench (player 3) showed Wrench.',
    );
  });

  it('never ticks or crosses against the true deal', () => {
    for (let seed = 0; seed < 60; seed++) {
      const scene = { deck: DECKS.clou, players: 2 + (seed % 7), turns: 25, me: seed % 3 ? 0 : null, faceUp: seed % 2 };
      const { notes: played, deal } = playedNotes(scene, seededRandom(seed));
      const wrong = ticksOf(played).filter(({ card, envelope, hands }) =>
        [deal.solution, ...deal.hands].some(
          (cards, owner) => [envelope, ...hands][owner] === (cards.includes(card) ? 'no' : 'yes'),
        ),
      );
      expect(wrong).toEqual([]);
    }
  });
});

it("places Cthluedo's Weapons, with odds only where they are allowed", () => {
  const setup = setupFor('cthluedo', 3);
  const [seen, held, unseen] = setup.edition.weapons.map(({ name }) => name);
  const room = (index) => setup.edition.rooms[index].name;
  const known = cthluedoKnowledge(setup, [
    { type: 'took', seat: 0, room: room(0), index: 0, dropped: false, weapon: seen },
    { type: 'took', seat: 0, room: room(1), index: 0, dropped: true, weapon: held, old: seen },
  ]);
  const words = (level, card) => wordsFor(cthluedoSheet(setup, 0, known, level), card);
  expect(words('ticks', seen).slice(0, 3)).toEqual(['not here', 'lies here', 'not here']);
  expect(words('ticks', held).at(-1)).toBe('you hold it');
  expect(words('ticks', unseen).slice(0, 3)).toEqual(['not here', 'not here', 'not known']);
  expect(words('odds', unseen)[2]).toBe('17%');
  expect(new Set(words('paper', seen))).toEqual(new Set(['not known']));
});

it('shortens names so that no two are alike', () => {
  expect(shortNames(['Annabel', 'Bo', 'Zoë', 'The Old Barn'], 3)).toEqual(['Ann', 'Bo', 'Zoë', 'Old']);
  expect(shortNames(['Priya Rao', 'Al Li', 'Bartholomew'], 6)).toEqual(['Priya', 'Al Li', 'Bartho']);
  expect(shortNames(['Player 2', 'Player 3', 'Bot 4 (easy)', 'Bot 5 (easy)'], 3)).toEqual(['P2', 'P3', 'B4', 'B5']);
  expect(shortNames(['Mr. Green', 'Mr. Plum', 'Anna', 'Anne', 'Sam', 'Sam'], 3)).toEqual([
    'Gre',
    'Plu',
    'Ana',
    'Ane',
    'Sa5',
    'Sa6',
  ]);
});
