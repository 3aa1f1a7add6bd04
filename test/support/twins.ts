import type { Viewer } from '../../src/core/game.js';
import { pick, type Random } from '../../src/core/random.js';
import { deckOf } from '../../src/edition/edition.js';
import { POWERS } from '../../src/games/cthluedo/rules/types.js';
import { type Position, startPosition } from '../../src/record/position.js';

/*
 * A twin is a game that differs only in what one viewer cannot know. It is made by letting two cards trade places from
 * the deal on. What the viewer knows is worked out here from the rules and the moves alone: asking the engine's views
 * or events would let a leak excuse itself.
 */

const trade = (one, other) => (card) => (card === one ? other : card === other ? one : card);

function twoOf(cards, random) {
  const one = pick(cards, random);
  return [one, pick(cards, random)];
}

function clouTwin(positions, viewer, random) {
  const moves = positions.map((position) => position.move);
  const deal = moves[0];
  const { edition } = positions[0].setup;
  const known = new Set([...(deal.hands[viewer] ?? []), ...(deal.faceUp ?? [])]);
  const suggesterOf = (index) => moves.slice(0, index).findLast(({ type }) => type === 'suggest').by;
  const roomOfViewer = (position) =>
    position.view('public').pieces.find(({ name }) => name === position.setup.seats[viewer].piece).place.room;
  moves.forEach((move, index) => {
    if (move.type === 'show' && suggesterOf(index) === viewer) known.add(move.card);
    if (move.by !== viewer) return;
    if (move.type === 'accuse') for (const card of deal.solution) known.add(card);
    if (move.type === 'move' || move.type === 'passage') known.add(deal.faceDown?.[roomOfViewer(positions[index])]);
  });
  const deck = deckOf(edition);
  const unknown = pick([deck.suspects, deck.weapons, deck.rooms], random).filter((card) => !known.has(card));
  if (unknown.length < 2) return null;
  const swap = trade(...twoOf(unknown, random));
  const hands = deal.hands.map((hand) => hand.map(swap));
  const faceDown = Object.fromEntries(Object.entries(deal.faceDown ?? {}).map(([room, card]) => [room, swap(card)]));
  let named = [];
  return moves.map((move, index) => {
    if (move.type === 'setup')
      return { ...deal, hands, solution: deal.solution.map(swap), ...(deal.faceDown && { faceDown }) };
    if (move.type === 'suggest') named = positions[index].view('public').suggestion.cards;
    if (move.type !== 'show' || move.by === viewer || suggesterOf(index) === viewer) return move;
    const showable = named.filter((card) => hands[move.by].includes(card));
    return { ...move, card: showable.length > 0 ? pick(showable, random) : move.card };
  });
}

/** Every card that a seat has held or aimed Weird Sight at, and every Weapon or Power used, as "pack:name". */
function cthluedoCardsSeen(positions, viewer) {
  const seen = new Set();
  const see = (slot, hand) => seen.add(`${slot}:${hand?.[slot]}`);
  const seatOf = (position, cultist) => position.view('public').seats.findIndex((seat) => seat.cultist === cultist);
  for (const position of positions) {
    const { move } = position;
    const view = position.view(viewer);
    for (const slot of ['who', 'how', 'where', 'weapon', 'power']) see(slot, view.hand);
    if (move.type === 'power') seen.add(`power:${move.power}`);
    if (move.by === viewer && move.power === 'Weird Sight')
      see(move.card, position.view(seatOf(position, move.cultist)).hand);
    const before = positions[position.seen - 2];
    const seePile = (cards) => cards.map((weapon) => see('weapon', { weapon }));
    if (move.by === viewer && move.type === 'scry') {
      const rival = before.state.players[seatOf(before, move.target)];
      for (const slot of ['who', 'weapon']) see(slot, rival);
      if (!rival) seePile(before.state.piles[view.piles.findIndex(({ room }) => room === move.target)]);
    }
    if (move.by === viewer && move.power === 'Weird Sight' && position.setup.rules.scrying)
      seePile(before.state.piles.flat());
    const died = before?.view('public').seats.some((seat, index) => seat.place && !view.seats[index].place);
    if (died && before.view('public').turn === view.turn) see('weapon', before.view(view.turn).hand);
  }
  return seen;
}

function cthluedoTwin(positions, viewer, random) {
  const { edition, seats } = positions[0].setup;
  const { weapons, rooms } = deckOf(edition);
  const packs = { who: seats.map((seat) => seat.piece), how: weapons, where: rooms, weapon: weapons, power: POWERS };
  const slot = pick(Object.keys(packs), random);
  const seen = cthluedoCardsSeen(positions, viewer);
  const unknown = packs[slot].filter((card) => !seen.has(`${slot}:${card}`));
  if (unknown.length < 2) return null;
  const swap = trade(...twoOf(unknown, random));
  return positions.map(({ move }) => {
    if (move.type === 'decree' && slot === 'who') return { ...move, who: swap(move.who) };
    if (move.type !== 'setup') return move;
    if (slot === 'weapon') {
      return {
        ...move,
        weapons: Object.fromEntries(Object.entries(move.weapons).map(([card, room]) => [swap(card), room])),
      };
    }
    const field = slot === 'power' ? 'powers' : slot;
    return { ...move, [field]: move[field].map(swap) };
  });
}

/** The positions of a list of moves, or null if it is illegal, ends the game, or does not go as the original publicly did. */
function playAlong(original: Position[], moves) {
  const positions: Position[] = [];
  let position = startPosition(original[0].setup);
  for (const move of moves) {
    const next = position.play(move);
    if (!next.ok || next.value.result) return null;
    position = next.value;
    positions.push(position);
  }
  // The rules make these public: who must show a card (C7), and who is due a new quarry.
  const [last, originalLast] = [position, original.at(-1)];
  const asked = (each) => (each.setup.edition.game === 'clou' ? each.waiting()[0] : each.chance(() => 0)?.seat);
  return asked(last) === asked(originalLast) ? positions : null;
}

/**
 * The positions of another game that `viewer` cannot tell from this unfinished one (given from its first move on).
 * Null if none was found, as when the viewer knows nearly everything.
 */
export function twinOf(positions: Position[], viewer: Viewer, random: Random, tries = 12): Position[] | null {
  const redeal = positions[0].setup.edition.game === 'clou' ? clouTwin : cthluedoTwin;
  let twin = positions;
  for (let attempt = 0; attempt < tries; attempt++) {
    const moves = redeal(twin, viewer, random);
    twin = (moves && playAlong(positions, moves)) ?? twin;
  }
  return JSON.stringify(twin[0].move) === JSON.stringify(positions[0].move) ? null : twin;
}
