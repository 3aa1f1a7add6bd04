import { type Place, roomBehind, squareName } from '../../../board/board.js';
import { tellAll, tellOnly } from '../../../core/events.js';
import type { Arrangement, Seat } from '../../../core/game.js';
import { allDifferent, at, range } from '../../../core/lists.js';
import { pick, type Random, shuffled } from '../../../core/random.js';
import { accept, breaks, type Refused } from '../../../core/refusal.js';
import type { Deck } from '../../../edition/edition.js';
import { type Layout, nameOf, weaponRooms } from '../../../engine/layout.js';
import type { ClouOutcome } from './turns.js';
import type { ClouDeal, ClouState, Triple } from './types.js';

function cardsBesides(deck: Deck, solution: Triple): string[] {
  return [...deck.suspects, ...deck.weapons, ...deck.rooms].filter((card) => !solution.includes(card));
}

function dealClockwise(cards: readonly string[], seats: number, first: Seat): string[][] {
  return range(seats).map((seat) => cards.filter((_, dealt) => (first + dealt) % seats === seat));
}

function drawStarts(table: Layout, random: Random, chosen: Arrangement['starts'] = []): string[] {
  const { board } = table;
  const taken = chosen.flatMap((square) => (square === null ? [] : roomBehind(board, square)));
  const free = shuffled(
    board.doors.filter((_, room) => !taken.includes(room)),
    random,
  );
  let used = 0;
  return table.seats.map((_, seat) => chosen[seat] ?? squareName(board, pick(at(free, used++), random)));
}

/** Scatters the tokens that the host has not placed, to rooms of their own while those last. */
function drawWeapons({ deck }: Layout, random: Random, chosen: Arrangement['weapons'] = []): Record<string, string> {
  const empty = deck.rooms.filter((room) => !chosen.includes(room));
  const rooms = shuffled(empty.length > 0 ? empty : deck.rooms, random);
  let used = 0;
  return Object.fromEntries(
    deck.weapons.map((weapon, index) => [weapon, chosen[index] ?? at(rooms, used++ % rooms.length)]),
  );
}

export function drawDeal(table: Layout, random: Random, arrangement: Arrangement = {}): ClouDeal {
  const { deck, seats } = table;
  const first = arrangement.first ?? random(seats.length);
  const solution: Triple = [pick(deck.suspects, random), pick(deck.weapons, random), pick(deck.rooms, random)];
  return {
    by: 'chance',
    type: 'setup',
    first,
    starts: drawStarts(table, random, arrangement.starts),
    weapons: drawWeapons(table, random, arrangement.weapons),
    solution,
    hands: dealClockwise(shuffled(cardsBesides(deck, solution), random), seats.length, first),
  };
}

function refuseStarts(table: Layout, starts: readonly string[]): Refused | null {
  if (starts.length !== table.seats.length) return breaks('C1', 'Each player needs one starting square');
  const astray = starts.find((square) => roomBehind(table.board, square) < 0);
  if (astray !== undefined) return breaks('C1', `Players start in front of a door, and "${astray}" is not there`);
  if (allDifferent(starts.map((square) => roomBehind(table.board, square)))) return null;
  return breaks('C1', 'No two players may start at the same room');
}

function refuseCards(table: Layout, { solution, hands, first }: ClouDeal): Refused | null {
  const { deck, seats } = table;
  if (![deck.suspects, deck.weapons, deck.rooms].every((pack, index) => pack.includes(at(solution, index)))) {
    return breaks('C2', 'The solution must be one suspect, one weapon and one room, in that order');
  }
  if (hands.length !== seats.length) return breaks('C2', 'Each player needs one hand');
  const rest = cardsBesides(deck, solution);
  const dealt = hands.flat();
  if (dealt.length !== rest.length || !rest.every((card) => dealt.includes(card))) {
    return breaks('C2', 'Every card outside the solution must be dealt, once');
  }
  const fair = dealClockwise(rest, seats.length, first);
  const seat = hands.findIndex((hand, index) => hand.length !== at(fair, index).length);
  if (seat < 0) return null;
  return breaks('C2', `Dealing from the first player gives ${nameOf(table, seat)} ${at(fair, seat).length} cards`);
}

export function deal(table: Layout, state: ClouState, move: ClouDeal): ClouOutcome {
  const { first, starts, solution, hands } = move;
  if (!table.seats[first]) return breaks('C3', 'The first player must be one of the seats');
  const weapons = weaponRooms(table.deck, move.weapons);
  if (!weapons) return breaks('C1', 'Each weapon token must be put in one of the rooms');
  const refused = refuseStarts(table, starts) ?? refuseCards(table, move);
  if (refused) return refused;
  const pieces = table.deck.suspects.map((suspect): Place | null => {
    const square = starts[table.seats.findIndex((seat) => seat.piece === suspect)];
    return square === undefined ? null : { square };
  });
  return accept({
    state: { ...state, phase: 'start', first, turn: first, round: 1, pieces, weapons, secrets: { solution, hands } },
    events: [
      tellAll({ type: 'dealt', first, cards: hands.map((hand) => hand.length) }),
      ...hands.map((cards, seat) => tellOnly([seat], { type: 'hand', seat, cards } as const)),
      tellAll({ type: 'turn', seat: first, round: 1 }),
    ],
  });
}
