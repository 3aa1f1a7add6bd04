import type { Seat } from '../../../core/game.js';
import { at, range } from '../../../core/lists.js';
import { pick, seededRandom, shuffled } from '../../../core/random.js';
import { passers } from '../../../solver/notes.js';
import { Casebook, cardsFrom } from '../bots/casebook.js';
import type { DetectiveMaker } from '../bots/detective.js';
import { CARD_PACKS, handSizes } from './deck.js';

const MAX_ROUNDS = 200;

/** Plays one game of classic Clue with no board, by the contest's rules. Gives the winner. */
function playWithoutBoard(makers: readonly DetectiveMaker[], ...seeds: readonly number[]): Seat | null {
  const random = seededRandom(...seeds);
  const deck = range(CARD_PACKS.length);
  const solution = cardsFrom((pack) =>
    pick(
      deck.filter((card) => CARD_PACKS[card] === pack),
      random,
    ),
  );
  const rest = shuffled(
    deck.filter((card) => !solution.includes(card)),
    random,
  );
  const sizes = handSizes(makers.length);
  const players = makers.map((make, seat) => {
    const casebook = new Casebook({ packs: CARD_PACKS, sizes, seat, hand: rest.splice(0, at(sizes, seat)) });
    return { casebook, detective: make({ casebook, random: seededRandom(...seeds, seat), onBoard: false }) };
  });
  const playing = new Set(players.keys());
  for (let turn = 0; turn < MAX_ROUNDS * players.length; turn++) {
    const by = turn % players.length;
    if (!playing.has(by)) continue;
    if (playing.size === 1) return by;
    const asker = at(players, by);
    const cards = asker.detective.suggest();
    const heldBy = (seat: Seat): number[] => cards.filter((card) => at(players, seat).casebook.hand.includes(card));
    const shownBy = passers(players.length, by, null).find((seat) => heldBy(seat).length > 0) ?? null;
    for (const { casebook } of players) casebook.noteSuggestion(by, cards, shownBy);
    if (shownBy !== null) {
      const holder = at(players, shownBy);
      const shown = holder.detective.show(by, heldBy(shownBy));
      for (const { casebook } of [asker, holder]) casebook.noteShown(shown);
    }
    const accused = asker.detective.accusation()?.cards;
    if (!accused) continue;
    if (accused.every((card) => solution.includes(card))) return by;
    playing.delete(by);
    for (const { casebook } of players) casebook.noteWrongAccusation(by, accused);
  }
  return null;
}

/** How many games one detective wins against copies of another, taking each seat in turn. */
export function winsWithoutBoard(
  one: DetectiveMaker,
  others: DetectiveMaker,
  players: number,
  games: number,
  seed: number,
): number {
  return range(games).filter((game) => {
    const seat = game % players;
    return (
      playWithoutBoard(
        range(players).map((place) => (place === seat ? one : others)),
        seed,
        game,
      ) === seat
    );
  }).length;
}
