import type { Seat } from '../../../../core/game.js';
import { at } from '../../../../core/lists.js';
import { pick, type Random, shuffled } from '../../../../core/random.js';
import { orThrow } from '../../../../core/refusal.js';
import type { Position } from '../../../../record/position.js';
import { budgetFor } from '../../../../solver/budget.js';
import { deduce } from '../../../../solver/certainties.js';
import { fractionsFrom } from '../../../../solver/fractions.js';
import { sampleDealings } from '../../../../solver/sample.js';
import type { Move } from '../../../registries/types.js';
import type { ClouDeal } from '../../rules/types.js';
import { SeatHistory } from './history.js';

/** The same moves from another deal, drawn evenly from those that fit what the seat knew. No answer may be pending. */
export function redeal(positions: readonly Position[], seat: Seat, random: Random): Move[] {
  const notes = new SeatHistory(positions, seat).notesAfter(positions.length);
  const deduced = orThrow(deduce(notes));
  const { cards, envelope } = deduced.numbering;
  const dealing = at(sampleDealings(deduced, 1, fractionsFrom(random), budgetFor(cards.length)), 0);
  const dealt = (fits: (owner: number) => boolean): string[] =>
    cards.filter((card, index) => fits(at(dealing, index)) && !notes.faceUp.includes(card));

  const old = at(positions, 0).move as ClouDeal;
  const hands = old.hands.map((hand, owner) => (owner === seat ? hand : dealt((each) => each === owner)));
  const [suspect = '', weapon = '', room = ''] = dealt((owner) => owner === envelope);
  const seen = notes.faceDown?.seen ?? [];
  const hidden = dealt((owner) => owner >= hands.length && owner !== envelope).filter((card) => !seen.includes(card));
  const unseen = shuffled(hidden, random);
  const lying = Object.entries(old.faceDown ?? {}).map(([place, card]) => [
    place,
    seen.includes(card) ? card : unseen.pop(),
  ]);
  const deal: ClouDeal = {
    ...old,
    hands,
    solution: [suspect, weapon, room],
    ...(old.faceDown && { faceDown: Object.fromEntries(lying) }),
  };

  return positions.map(({ move }, index) => {
    if (move?.type !== 'show') return index === 0 ? deal : (move as Move);
    const asked = at(positions, index - 1).view('public');
    if (asked.game !== 'clou' || move.by === seat || asked.turn === seat) return move;
    const showable = at(hands, move.by).filter((card) => asked.suggestion?.cards.includes(card));
    return { ...move, card: pick(showable, random) };
  });
}
