import { type Place, roomBehind, squareName } from '../../../board/board.js';
import { tellAll, tellOnly } from '../../../core/events.js';
import type { Arrangement, Seat } from '../../../core/game.js';
import { allDifferent, at, range } from '../../../core/lists.js';
import { pick, type Random, shuffled } from '../../../core/random.js';
import { accept, type Outcome, type Refused } from '../../../core/refusal.js';
import type { Deck } from '../../../edition/edition.js';
import { type Layout, weaponRooms } from '../../../engine/layout.js';
import { breaks } from '../../../engine/objection.js';
import { player } from '../../../engine/players.js';
import { refuseRules } from './house-rules.js';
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

/** How many of the cards outside the solution go face down, and how many then go face up. */
function setAside({ rules, seats }: Layout, cards: number): { down: number; up: number } {
  const down = rules.faceDown ?? 0;
  return { down, up: rules.evenHands ? (cards - down) % seats.length : 0 };
}

function hideInRooms({ rooms }: Deck, cards: readonly string[], random: Random): Record<string, string> {
  const chosen = shuffled(rooms, random).slice(0, cards.length);
  return Object.fromEntries(chosen.map((room, index) => [room, at(cards, index)]));
}

export function drawDeal(layout: Layout, random: Random, arrangement: Arrangement = {}): ClouDeal {
  const { deck, seats, rules } = layout;
  const first = arrangement.first ?? random(seats.length);
  const solution: Triple = [pick(deck.suspects, random), pick(deck.weapons, random), pick(deck.rooms, random)];
  const onBoard = !rules.noBoard && {
    starts: drawStarts(layout, random, arrangement.starts),
    weapons: drawWeapons(layout, random, arrangement.weapons),
  };
  const mixed = shuffled(cardsBesides(deck, solution), random);
  const { down, up } = setAside(layout, mixed.length);
  return {
    by: 'chance',
    type: 'setup',
    first,
    ...onBoard,
    solution,
    hands: dealClockwise(mixed.slice(down + up), seats.length, first),
    ...(down > 0 && { faceDown: hideInRooms(deck, mixed.slice(0, down), random) }),
    ...(rules.evenHands && { faceUp: mixed.slice(down, down + up) }),
  };
}

function refuseStarts(layout: Layout, starts: readonly string[]): Refused | null {
  if (starts.length !== layout.seats.length) return breaks('C1', clouRuleWords.startEach());
  const astray = starts.find((square) => roomBehind(layout.board, square) < 0);
  if (astray !== undefined) return breaks('C1', clouRuleWords.startAtDoor({ name: astray }));
  if (allDifferent(starts.map((square) => roomBehind(layout.board, square)))) return null;
  return breaks('C1', clouRuleWords.startApart());
}

function refuseSetAside(layout: Layout, { faceDown, faceUp }: ClouDeal, cards: number): Refused | null {
  const { down, up } = setAside(layout, cards);
  const rooms = Object.keys(faceDown ?? {});
  if (faceDown && down === 0) return breaks('C2', clouRuleWords.noFaceDown());
  if (rooms.length !== down) return breaks('faceDown', clouRuleWords.faceDownCount({ count: down }));
  const astray = rooms.find((room) => !layout.deck.rooms.includes(room));
  if (astray !== undefined) return breaks('faceDown', clouRuleWords.noSuchRoom({ name: astray }));
  if (!layout.rules.evenHands) return faceUp ? breaks('C2', clouRuleWords.noFaceUp()) : null;
  return faceUp?.length === up ? null : breaks('evenHands', clouRuleWords.faceUpCount({ count: up }));
}

function refuseCards(layout: Layout, move: ClouDeal): Refused | null {
  const { deck, seats } = layout;
  const { solution, hands, first, faceDown = {}, faceUp = [] } = move;
  if (![deck.suspects, deck.weapons, deck.rooms].every((pack, index) => pack.includes(at(solution, index)))) {
    return breaks('C2', clouRuleWords.solution());
  }
  if (hands.length !== seats.length) return breaks('C2', clouRuleWords.handEach());
  const rest = cardsBesides(deck, solution);
  const refused = refuseSetAside(layout, move, rest.length);
  if (refused) return refused;
  const held = hands.flat();
  const dealt = [...held, ...Object.values(faceDown), ...faceUp];
  if (dealt.length !== rest.length || !rest.every((card) => dealt.includes(card))) {
    return breaks('C2', clouRuleWords.dealAll());
  }
  const fair = dealClockwise(held, seats.length, first);
  const seat = hands.findIndex((hand, index) => hand.length !== at(fair, index).length);
  if (seat < 0) return null;
  return breaks('C2', clouRuleWords.dealFairly({ who: player(layout, seat), count: at(fair, seat).length }));
}

function placeTokens(layout: Layout, move: ClouDeal): Outcome<Partial<Pick<ClouState, 'pieces' | 'weapons'>>> {
  if (layout.rules.noBoard) return 'starts' in move ? breaks('noBoard', clouRuleWords.nothingStands()) : accept({});
  if (!('starts' in move)) return breaks('C1', clouRuleWords.startEach());
  const weapons = weaponRooms(layout.deck, move.weapons);
  if (!weapons) return breaks('C1', clouRuleWords.weaponTokens());
  const pieces = layout.deck.suspects.map((suspect): Place | null => {
    const square = move.starts[layout.seats.findIndex((seat) => seat.piece === suspect)];
    return square === undefined ? null : { square };
  });
  return refuseStarts(layout, move.starts) ?? accept({ pieces, weapons });
}

export function deal(layout: Layout, state: ClouState, move: ClouDeal): ClouOutcome {
  const { first, solution, hands, faceDown, faceUp } = move;
  if (!layout.seats[first]) return breaks('C3', clouRuleWords.first());
  const tokens = placeTokens(layout, move);
  if (!tokens.ok) return tokens;
  const refused = refuseRules(layout.edition, layout.rules, layout.seats.length) ?? refuseCards(layout, move);
  if (refused) return refused;
  // In the edition's order, since the deal's own order might tell something of the cards.
  const rooms = layout.deck.rooms.filter((room) => faceDown && Object.hasOwn(faceDown, room));
  return accept({
    state: {
      ...state,
      ...tokens.value,
      phase: 'start',
      first,
      turn: first,
      round: 1,
      faceUp: faceUp ?? [],
      faceDown: rooms.map((room) => ({ room, seenBy: [] })),
      secrets: { solution, hands, ...(faceDown && { faceDown }) },
    },
    events: [
      tellAll({
        type: 'dealt',
        first,
        cards: hands.map((hand) => hand.length),
        ...(faceUp && { faceUp }),
        ...(faceDown && { faceDown: rooms }),
      }),
      ...hands.map((cards, seat) => tellOnly([seat], { type: 'hand', seat, cards } as const)),
      tellAll({ type: 'turn', seat: first, round: 1 }),
    ],
  });
}
