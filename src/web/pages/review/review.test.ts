import { describe, expect, test } from 'vitest';
import { CLASSIC_TABLE } from '../../../../test/support/classic-table.js';
import { CthluedoScene } from '../../../../test/support/cthluedo-scene.js';
import { clouScene } from '../../../../test/support/scene.js';
import { orThrow } from '../../../core/refusal.js';
import { accuracyOf } from '../../../games/clou/analysis/review/accuracy.js';
import { SeatHistory } from '../../../games/clou/analysis/review/history.js';
import { raceOf } from '../../../games/clou/analysis/review/race.js';
import { learntBetween, reviewSuggestions } from '../../../games/clou/analysis/review/suggestions.js';
import clou from '../../../games/clou/ui/review/review.js';
import { huntOf } from '../../../games/cthluedo/analysis/review/hunt.js';
import { english } from '../../../i18n/format.js';
import { eventsFor } from '../../../record/snapshot.js';
import { advise } from '../../../solver/advice.js';
import { outcomeOf } from './outcome.js';

const inWords = (messages) => messages.map((message) => english(message));

describe('reviewing Clou', () => {
  // Ann holds Red, the Axe, the Attic and the Cellar. The solution is Grey, the Dart and the Dock.
  const { history } = clouScene()
    .go(0, 2, 'Attic')
    .play(0, 'suggest', { suspect: 'Gold', weapon: 'Axe' })
    .play(2, 'show', { card: 'Gold' })
    .play(1, 'accuse', { suspect: 'Red', weapon: 'Axe', room: 'Attic' })
    .go(2, 2, 'Cellar')
    .play(2, 'end')
    .play(0, 'passage')
    .play(0, 'suggest', { suspect: 'Grey', weapon: 'Dart' });

  test("charts each player's best guess until they are out", () => {
    const { moments, runners } = raceOf(history);
    expect(moments).toEqual([
      { seen: 1, turn: 0 },
      { seen: 6, turn: 1 },
      { seen: 7, turn: 2 },
      { seen: 13, turn: 4 },
    ]);
    expect(runners[0].chances).toEqual(
      [1 / (4 * 3 * 2), 1 / (3 * 3 * 2), 1 / (3 * 3 * 2), 1].map((chance) => expect.closeTo(chance)),
    );
    expect(runners.map((runner) => runner.chances.length)).toEqual([4, 2, 4]);
  });

  test('gives a move the number of the turn that the reasons cite', () => {
    const events = history.flatMap((position) => eventsFor(position, 'public'));
    expect([1, 6, 7, 13].map((seen) => english(clou.timeAfter(history[seen - 1], events)))).toEqual([
      'Turn 1',
      'Turn 1',
      'Turn 2',
      'Turn 4',
    ]);
  });

  test('names together the players who turn out to lack the same cards', () => {
    const players = ['Ann', 'Bo', 'Cy', 'Di'].map((name, seat) => ({ name, cards: seat === 0 ? 6 : 4 }));
    const before = { ...CLASSIC_TABLE, players, turns: [] };
    const turn = { by: 0, suggests: ['Mr. Green', 'Wrench', 'Library'], shownBy: 3, card: 'Wrench' };
    expect(inWords(learntBetween(before, { ...before, turns: [turn] }))).toEqual([
      'Di has Wrench.',
      'Bo and Cy do not have Mr. Green or Library.',
    ]);
  });

  test('says how the game ended, or that it has not', () => {
    expect(english(outcomeOf(clou, history))).toMatch(/stops before the end/);
    const won = clouScene().play(0, 'accuse', { suspect: 'Grey', weapon: 'Dart', room: 'Dock' });
    expect(english(outcomeOf(clou, won.history))).toBe('Turn 1: Ann won. It was Grey with the Dart in Dock.');
  });

  test('finds when each could first have known, which a look in the envelope does not count as', () => {
    const [ann, bo] = raceOf(history).runners.map((runner) => runner.breakthrough);
    expect(ann).toMatchObject({ seen: 13, turn: 4, reasons: [{ card: 'Grey' }, { card: 'Dart' }, { card: 'Dock' }] });
    expect(inWords(ann.reasons[0].steps).join(' ')).toContain('turn 4');
    expect(bo).toBeNull();
  });

  test('says what each suggestion taught, and what within reach would have taught more', () => {
    const [first, second] = reviewSuggestions(history, 0);
    expect(first).toMatchObject({ turn: 1, made: { cards: ['Gold', 'Axe', 'Attic'] } });
    expect(inWords(first.learnt)).toEqual(['Cy has Gold.']);
    const offered = history[2].options(0).flatMap(({ room }) => room ?? []);
    const inReach = orThrow(advise(new SeatHistory(history, 0).notesAfter(4))).filter(({ cards }) =>
      offered.includes(cards[2]),
    );
    expect([inReach.length > 0, first.best.cards]).toEqual([true, inReach[0].cards]);
    const scored = (made, best) => ({ made: { bits: made }, best: { bits: best } });
    expect(accuracyOf([scored(1, 2), scored(0.96, 1), scored(0, 0)])).toBe(0.75);
    expect(first.best.bits).toBeGreaterThan(first.made.bits);
    expect(inWords(second.learnt)).toContain('Grey is in the envelope.');
    expect(second.chanceAfter).toBe(1);
  });
});

describe('reviewing Cthluedo', () => {
  const missesOf = (scene) => huntOf(scene.history).nearMisses.map(({ seat, why }) => [seat, why]);

  test('follows each task and each Weapon', () => {
    const scene = new CthluedoScene({ powers: ['Astral Misalignment', 'Not Dead', 'Weird Sight'] }).meetInAttic();
    const { tasks, journeys } = huntOf(
      scene.cast(0, 'Astral Misalignment', { cultist: 'Blue' }).visit(0, 'Barn', true).history,
    );
    expect(tasks.map((each) => each.map(({ where }) => where))).toEqual([
      ['Attic', 'Cellar'],
      ['Barn'],
      ['Cellar', 'Attic'],
    ]);
    expect(journeys[0]).toMatchObject({
      weapon: 'Axe',
      stops: [{ room: 'Attic' }, { seat: 0, round: 1 }, { room: 'Barn', round: 2 }],
    });
  });

  test('tells one kind of near miss from another, and from a win', () => {
    expect(missesOf(new CthluedoScene().meetInAttic().kill(0, 'Green'))).toEqual([]);
    expect(missesOf(new CthluedoScene().meetInAttic().visit(0, 'Barn'))).toEqual([[0, 'parted']]);
    expect(missesOf(new CthluedoScene({ where: ['Dock', 'Barn', 'Cellar'] }).meetInAttic())).toEqual([[0, 'where']]);
    expect(missesOf(new CthluedoScene({ how: ['Dart', 'Bow', 'Club'] }).meetInAttic())).toEqual([[0, 'how']]);
    const fled = new CthluedoScene({ powers: ['Not Dead', 'Fold Space', 'Weird Sight'] }).meetInAttic();
    expect(missesOf(fled.play(0, 'attack', { cultist: 'Green' }).cast(1, 'Fold Space', { room: 'Cellar' }))).toEqual([
      [0, 'foiled'],
    ]);
  });
});
