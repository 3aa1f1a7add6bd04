import { type Place, roomBehind, squareName } from '../../../board/board.js';
import { tellAll, tellOnly } from '../../../core/events.js';
import type { Arrangement, Seat } from '../../../core/game.js';
import { allDifferent, at, range } from '../../../core/lists.js';
import { pick, type Random, shuffled } from '../../../core/random.js';
import { accept, type Refused } from '../../../core/refusal.js';
import type { Deck } from '../../../edition/edition.js';
import { type Layout, weaponRooms } from '../../../engine/layout.js';
import { breaks } from '../../../engine/objection.js';
import { player } from '../../../engine/players.js';
import type { ClouOutcome } from './turns.js';
import type { ClouDeal, ClouState, Triple } from './types.js';
import { clouRuleWords } from './words.js';

function cardsBesides(deck: Deck, solution: Triple): string[] {
  return [...deck.suspects, ...deck.weapons, ...deck.rooms].filter((card) => !solution.includes(card));
}

function dealClockwise(cards: readonly string[], seats: number, first: Seat): string[][] {
  return range(seats).map((seat) => cards.filter((_, dealt) => (first + dealt) % seats === seat));
}

function drawStarts(layout: Layout, random: Random, chosen: Arrangement['starts'] = []): string[] {
  const { board } = layout;
  const taken = chosen.flatMap((square) => (square === null ? [] : roomBehind(board, square)));
  const free = shuffled(
    board.doors.filter((_, room) => !taken.includes(room)),
    random,
  );
  let used = 0;
  return layout.seats.map((_, seat) => chosen[seat] ?? squareName(board, pick(at(free, used++), random)));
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

export function drawDeal(layout: Layout, random: Random, arrangement: Arrangement = {}): ClouDeal {
  const { deck, seats } = layout;
  const first = arrangement.first ?? random(seats.length);
  const solution: Triple = [pick(deck.suspects, random), pick(deck.weapons, random), pick(deck.rooms, random)];
  return {
    by: 'chance',
    type: 'setup',
    first,
    starts: drawStarts(layout, random, arrangement.starts),
    weapons: drawWeapons(layout, random, arrangement.weapons),
    solution,
    hands: dealClockwise(shuffled(cardsBesides(deck, solution), random), seats.length, first),
  };
}

function refuseStarts(layout: Layout, starts: readonly string[]): Refused | null {
  if (starts.length !== layout.seats.length) return breaks('C1', clouRuleWords.startEach());
  const astray = starts.find((square) => roomBehind(layout.board, square) < 0);
  if (astray !== undefined) return breaks('C1', clouRuleWords.startAtDoor({ name: astray }));
  if (allDifferent(starts.map((square) => roomBehind(layout.board, square)))) return null;
  return breaks('C1', clouRuleWords.startApart());
}

function refuseCards(layout: Layout, { solution, hands, first }: ClouDeal): Refused | null {
  const { deck, seats } = layout;
  if (![deck.suspects, deck.weapons, deck.rooms].every((pack, index) => pack.includes(at(solution, index)))) {
    return breaks('C2', clouRuleWords.solution());
  }
  if (hands.length !== seats.length) return breaks('C2', clouRuleWords.handEach());
  const rest = cardsBesides(deck, solution);
  const dealt = hands.flat();
  if (dealt.length !== rest.length || !rest.every((card) => dealt.includes(card))) {
    return breaks('C2', clouRuleWords.dealAll());
  }
  const fair = dealClockwise(rest, seats.length, first);
  const seat = hands.findIndex((hand, index) => hand.length !== at(fair, index).length);
  if (seat < 0) return null;
  return breaks('C2', clouRuleWords.dealFairly({ who: player(layout, seat), count: at(fair, seat).length }));
}

export function deal(layout: Layout, state: ClouState, move: ClouDeal): ClouOutcome {
  const { first, starts, solution, hands } = move;
  if (!layout.seats[first]) return breaks('C3', clouRuleWords.first());
  const weapons = weaponRooms(layout.deck, move.weapons);
  if (!weapons) return breaks('C1', clouRuleWords.weaponTokens());
  const refused = refuseStarts(layout, starts) ?? refuseCards(layout, move);
  if (refused) return refused;
  const pieces = layout.deck.suspects.map((suspect): Place | null => {
    const square = starts[layout.seats.findIndex((seat) => seat.piece === suspect)];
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
