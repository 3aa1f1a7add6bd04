import { at } from '../../../../core/lists.js';
import { everyHand, isSingle } from '../../../../solver/puzzle.js';
import { type Narrowed, narrowDown } from '../../../../solver/search.js';
import { type Casebook, LOGIC_STEPS } from '../casebook.js';
import { HEADS, type History } from './history.js';

/** These only steer which deals are imagined. They are divided out again, and the replay has the last word. */
const HOLDS_WHAT_IT_NAMED = 0.15;
const OVERLOOKED = 0.25;

/** For each card: the owners that would explain why a rival passed it over for a card that more players may hold. */
function explanations(history: History, turn: number, pack: readonly number[], named: number): Map<number, number> {
  const seat = at(history.by, turn);
  const holders = (card: number): number => at(HEADS, at(at(history.unpassed, turn), card) & ~(1 << seat));
  const found = new Map<number, number>();
  for (const card of pack) {
    if (holders(card) >= holders(named)) continue;
    let owners = 1 << seat;
    for (
      let slot = history.cards.indexOf(card);
      slot >= 0 && slot < 3 * turn;
      slot = history.cards.indexOf(card, slot + 1)
    ) {
      const shownBy = at(history.shownBy, Math.floor(slot / 3));
      if (shownBy >= 0) owners |= 1 << shownBy;
    }
    found.set(card, owners);
  }
  return found;
}

function weightsOf(casebook: Casebook, history: History, packs: number, power: number): (number[] | undefined)[] {
  const weights: (number[] | undefined)[] = [];
  const lower = (card: number, owners: number, weight: number): void => {
    if (isSingle(casebook.ownersOf(card))) return;
    const row = weights[card] ?? Array<number>(casebook.envelope + 1).fill(1);
    weights[card] = row.map((now, owner) => ((owners >> owner) & 1 ? Math.min(now, weight) : now));
  };
  history.by.forEach((seat, turn) => {
    for (let pack = 0; pack < packs && seat !== casebook.seat && !history.sequel[turn]; pack++) {
      const named = at(history.cards, 3 * turn + pack);
      lower(named, 1 << seat, HOLDS_WHAT_IT_NAMED ** power);
      for (const [card, owners] of explanations(history, turn, at(casebook.packs, pack), named))
        lower(card, ~owners, OVERLOOKED ** power);
    }
  });
  return weights;
}

/** What logic allows, leaning towards the deals that the rivals' suggestions point to. */
export function withHunches(
  casebook: Casebook,
  logic: Narrowed,
  history: History,
  onBoard: boolean,
  power: number,
): Narrowed {
  // A rival whom nobody could answer, and who did not then win, had named a card of its own, unless some lie face down.
  const declined = casebook.heard
    .filter(({ by, shownBy, sequel }) => by !== casebook.seat && shownBy === null && !sequel)
    .filter(
      ({ cards }) =>
        casebook.faceDown.size === 0 && cards.every((card) => casebook.ownersOf(card) >> casebook.envelope),
    )
    .map(({ cards }) => ({ cards, owners: everyHand(casebook.players) }));
  const doubted =
    declined.length > 0
      ? narrowDown({ ...logic.puzzle, clauses: [...logic.puzzle.clauses, ...declined] }, { steps: LOGIC_STEPS })
      : logic;
  const narrowed = typeof doubted === 'string' ? logic : doubted;
  return { ...narrowed, puzzle: { ...narrowed.puzzle, weights: weightsOf(casebook, history, onBoard ? 2 : 3, power) } };
}
