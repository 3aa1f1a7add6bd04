import { range } from '../../src/core/lists.js';
import { pick, type Random, shuffled } from '../../src/core/random.js';
import type { Deck } from '../../src/edition/edition.js';
import type { Deal, Evidence } from '../../src/solver/answers.js';
import { sharedOutKnowing } from '../../src/solver/hand-sizes.js';
import { cardsOf, everyoneAnswered, type Notes, passers, type Triple, type Turn } from '../../src/solver/notes.js';

export function numberedDeck(suspects: number, weapons: number, rooms: number): Deck {
  const pack = (letter: string, size: number) => range(size).map((index) => `${letter}${index + 1}`);
  return { suspects: pack('S', suspects), weapons: pack('W', weapons), rooms: pack('R', rooms) };
}

export interface Scene {
  deck: Deck;
  players: number;
  turns: number;
  me: number | null;
  faceUp?: number;
  /** Half of them have been seen. */
  faceDown?: number;
  everyoneShows?: boolean;
  /** The notes do not say who has an extra card. */
  unsure?: boolean;
  /** The share of turns, in tenths, that are wrong accusations. */
  accusations?: number;
  /** Every suggestion is disproved by the next player. With no passes to go on, this is the hardest kind to count. */
  noPasses?: boolean;
}

/** A game of random suggestions, as one person noted it, and the deal behind it. */
export function playedNotes(scene: Scene, random: Random): { notes: Notes; deal: Deal } {
  const { deck, players, me } = scene;
  const anyTriple = (): Triple => [pick(deck.suspects, random), pick(deck.weapons, random), pick(deck.rooms, random)];
  const solution = anyTriple();
  const rest = shuffled(
    cardsOf(deck).filter((card) => !solution.includes(card)),
    random,
  );
  const faceUp = rest.splice(0, scene.faceUp ?? 0);
  const lying = rest.splice(0, scene.faceDown ?? 0);
  const hands = range(players).map((seat) => rest.filter((_, index) => index % players === seat));
  const turns: Turn[] = [];
  while (turns.length < scene.turns) {
    const by = turns.length % players;
    const cards = anyTriple();
    const held = (seat: number) => cards.filter((card) => hands[seat].includes(card));
    const shownBy = passers(players, by, null).find((seat) => held(seat).length > 0) ?? null;
    if (scene.noPasses && shownBy !== (by + 1) % players) continue;
    const seen = shownBy !== null && (by === me || shownBy === me) ? { card: pick(held(shownBy), random) } : {};
    const accuses = random(10) < (scene.accusations ?? 0) && cards.some((card) => !solution.includes(card));
    const show = (seat: number) => ({ seat, ...((by === me || seat === me) && { card: held(seat)[0] }) });
    const showers = passers(players, by, null).filter((seat) => held(seat).length > 0);
    const reply = scene.everyoneShows ? everyoneAnswered(showers.map(show)) : { shownBy, ...seen };
    turns.push(accuses ? { by, accuses: cards } : { by, suggests: cards, ...reply });
  }
  const layout = {
    deck,
    faceUp,
    ...(lying.length > 0 && { faceDown: { count: lying.length, seen: lying.slice(0, lying.length >> 1) } }),
  };
  const hand = me === null ? [] : hands[me];
  const sizes = sharedOutKnowing(
    layout,
    hands.map(({ length }) => (scene.unsure ? null : length)),
    me,
    hand.length,
  );
  const seats = sizes.map((size, seat) => ({ name: `P${seat + 1}`, ...size }));
  const rule = turns.some((turn) => 'shows' in turn) && { everyoneShows: true as const };
  const notes = { ...layout, players: seats, me, hand, turns, facts: [], ...rule };
  return { notes, deal: { solution, hands } };
}

/** Where each card is: a seat, the envelope or face up. */
export type Placing = Map<string, number | 'envelope' | 'faceUp' | 'faceDown'>;

/** Every deal with these hand sizes, whatever else the notes say. */
export function everyDeal({ deck, players, faceUp, faceDown }: Notes): Placing[] {
  const cards = cardsOf(deck);
  const packOf = (card: string) => [deck.suspects, deck.weapons, deck.rooms].findIndex((pack) => pack.includes(card));
  const room = [
    ...players.map(({ cards, perhapsMore }) => cards + (perhapsMore ? 1 : 0)),
    faceUp.length,
    faceDown?.count ?? 0,
    1,
    1,
    1,
  ];
  const owners = [...players.keys(), 'faceUp', 'faceDown'] as const;
  const isFull = (left: number, place: number) => left <= (players[place]?.perhapsMore ? 1 : 0);
  const deals: Placing[] = [];
  const placing: Placing = new Map();
  function deal(index: number) {
    if (index === cards.length) return void (room.every(isFull) && deals.push(new Map(placing)));
    for (const place of [...owners.keys(), owners.length + packOf(cards[index])]) {
      if (room[place] === 0) continue;
      room[place]--;
      placing.set(cards[index], owners[place] ?? 'envelope');
      deal(index + 1);
      room[place]++;
    }
  }
  deal(0);
  return deals;
}

/** Judges a deal straight from the notes, sharing nothing with the solver. */
export function fitsNotes(deal: Placing, notes: Notes): boolean {
  const isWith = (owner: unknown) => (card: string) => deal.get(card) === owner;
  const fitsTurn = (turn: Turn) => {
    if ('accuses' in turn) return !turn.accuses.every(isWith('envelope'));
    const asked = range(notes.players.length - 1).map((step) => (turn.by + 1 + step) % notes.players.length);
    if (turn.shows) {
      const holders = asked.filter((seat) => turn.suggests.some(isWith(seat)));
      const seenRight = turn.shows.every(({ seat, card }) => card === undefined || deal.get(card) === seat);
      return seenRight && holders.join() === turn.shows.map(({ seat }) => seat).join();
    }
    const first = asked.find((seat) => turn.suggests.some(isWith(seat))) ?? null;
    return first === turn.shownBy && (turn.card === undefined || deal.get(turn.card) === first);
  };
  return (
    notes.hand.every(isWith(notes.me)) &&
    notes.faceUp.every(isWith('faceUp')) &&
    (notes.faceDown?.seen ?? []).every(isWith('faceDown')) &&
    (notes.solution ?? []).every(isWith('envelope')) &&
    notes.turns.every(fitsTurn) &&
    notes.facts.every((fact) => {
      if ('holds' in fact) return fact.holds.every(isWith(fact.player));
      return 'lacks' in fact ? !fact.lacks.some(isWith(fact.player)) : fact.holdsOneOf.some(isWith(fact.player));
    })
  );
}

export function fitsEvidence(deal: Placing, piece: Evidence): boolean {
  if (piece.kind === 'faceUp') return deal.get(piece.card) === 'faceUp';
  if (piece.kind === 'notSolution') return piece.cards.some((card) => deal.get(card) !== 'envelope');
  if (piece.kind === 'holdsOneOf') return piece.cards.some((card) => deal.get(card) === piece.owner);
  return (deal.get(piece.card) === piece.owner) === (piece.kind === 'holds');
}

/** Notes on a deck small enough to enumerate, with every kind of entry. Their random facts may make them impossible. */
export function smallNotes(random: Random): Notes {
  const deck = numberedDeck(2 + random(2), 1 + random(3), 2 + random(2));
  const players = 2 + random(3);
  const me = random(2) === 0 ? null : random(players);
  const scene = { deck, players, me, turns: random(7), faceUp: random(4) === 0 ? 1 : 0, accusations: 2 };
  const rules = {
    faceDown: random(3) === 0 ? Math.min(2, cardsOf(deck).length - 4) : 0,
    everyoneShows: random(3) === 0,
    unsure: random(2) === 0,
  };
  const { notes, deal } = playedNotes({ ...scene, ...rules }, random);
  const facts = range(random(3)).map(() => {
    const [player, cards] = [random(players), shuffled(cardsOf(deck), random).slice(0, 1 + random(4))];
    return pick(
      [
        { player, holds: cards.slice(0, 1) },
        { player, lacks: cards.slice(0, 2) },
        { player, holdsOneOf: cards },
      ],
      random,
    );
  });
  return { ...notes, facts, ...(random(10) === 0 && { solution: deal.solution }) };
}
