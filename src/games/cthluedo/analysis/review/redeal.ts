import type { Seat } from '../../../../core/game.js';
import { at } from '../../../../core/lists.js';
import { pick, type Random, shuffled } from '../../../../core/random.js';
import { deckOf } from '../../../../edition/edition.js';
import { type Position, startPosition } from '../../../../record/position.js';
import { eventsFor } from '../../../../record/snapshot.js';
import type { Move } from '../../../registries/types.js';
import { type CthluedoDeal, POWERS } from '../../rules/types.js';

/** Several for each card of the five packs. */
const TRADES = 150;

type Pack = 'who' | 'how' | 'where' | 'powers' | 'weapons';

function traded(moves: readonly Move[], pack: Pack, [one, other]: readonly string[]): Move[] {
  const swap = (card: string): string => (card === one ? other : card === other ? one : card) ?? card;
  return moves.map((move) => {
    if (move.type === 'decree' && pack === 'who') return { ...move, who: swap(move.who) };
    if (move.type !== 'setup') return move;
    const deal = move as CthluedoDeal;
    if (pack !== 'weapons') return { ...deal, [pack]: deal[pack].map(swap) };
    return {
      ...deal,
      weapons: Object.fromEntries(Object.entries(deal.weapons).map(([card, room]) => [swap(card), room])),
    };
  });
}

/** The same moves from another deal: cards trade places at random, as long as the seat would have been told the same. */
export function redeal(positions: readonly Position[], seat: Seat, random: Random): Move[] {
  const { setup } = at(positions, 0);
  const { weapons, rooms } = deckOf(setup.edition);
  const packs = { who: setup.seats.map(({ piece }) => piece), how: weapons, where: rooms, powers: POWERS, weapons };
  const toldIn = (position: Position): string => JSON.stringify([eventsFor(position, seat), position.waiting()]);
  const told = positions.map(toldIn);
  function looksTheSame(moves: readonly Move[]): boolean {
    let position = startPosition(setup);
    return moves.every((move, index) => {
      const next = position.play(move);
      if (next.ok) position = next.value;
      return next.ok && toldIn(position) === told[index];
    });
  }
  let moves = positions.map(({ move }) => move as Move);
  for (let trade = 0; trade < TRADES; trade++) {
    const pack = pick(Object.keys(packs) as Pack[], random);
    const tried = traded(moves, pack, shuffled<string>(packs[pack], random));
    if (looksTheSame(tried)) moves = tried;
  }
  return moves;
}
