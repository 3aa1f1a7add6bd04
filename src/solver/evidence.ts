import type { Evidence, Source } from './answers.js';
import { extraCards } from './hand-sizes.js';
import { mapped } from './mapped.js';
import { cardsOf, type Fact, type Notes, type Place, passersIn, showsIn, type Turn } from './notes.js';
import { type Clause, everyHand, openPuzzle, type Puzzle, packsOf } from './puzzle.js';

function turnEvidence(turn: Turn, players: number, source: Source): Evidence[] {
  if ('accuses' in turn) return [{ source, kind: 'notSolution', cards: turn.accuses }];
  const { suggests } = turn;
  const evidence: Evidence[] = [];
  for (const owner of passersIn(players, turn)) {
    for (const named of suggests) evidence.push({ source, kind: 'lacks', owner, card: named });
  }
  for (const { seat: owner, card } of showsIn(turn)) {
    evidence.push(
      card === undefined
        ? { source, kind: 'holdsOneOf', owner, cards: suggests }
        : { source, kind: 'holds', owner, card },
    );
  }
  return evidence;
}

function factEvidence(fact: Fact, source: Source): Evidence[] {
  const owner = fact.player;
  if ('holds' in fact) return mapped(fact.holds, (card) => ({ source, kind: 'holds', owner, card }));
  if ('lacks' in fact) return mapped(fact.lacks, (card) => ({ source, kind: 'lacks', owner, card }));
  return [{ source, kind: 'holdsOneOf', owner, cards: fact.holdsOneOf }];
}

/** Indexes of the turns that some evidence comes from, in order. */
export function turnsIn(evidence: readonly Evidence[]): number[] {
  const turns = evidence.flatMap(({ source }) => (typeof source !== 'string' && 'turn' in source ? [source.turn] : []));
  return [...new Set(turns)].sort((a, b) => a - b);
}

/** All that the notes say, in the order in which it was learnt. */
export function evidenceOf(notes: Notes): Evidence[] {
  const { me, hand, faceUp, turns, facts, solution = [] } = notes;
  const evidence = mapped(faceUp, (card): Evidence => ({ source: 'faceUp', kind: 'faceUp', card }));
  if (me !== null) {
    for (const card of cardsOf(notes.deck)) {
      evidence.push({ source: 'hand', kind: hand.includes(card) ? 'holds' : 'lacks', owner: me, card });
    }
  }
  for (const card of notes.faceDown?.seen ?? [])
    evidence.push({ source: 'faceDown', kind: 'holds', owner: 'faceDown', card });
  for (const card of solution) evidence.push({ source: 'solution', kind: 'holds', owner: 'envelope', card });
  for (const [index, turn] of turns.entries())
    evidence.push(...turnEvidence(turn, notes.players.length, { turn: index }));
  for (const [index, fact] of facts.entries()) evidence.push(...factEvidence(fact, { fact: index }));
  return evidence;
}

/**
 * Hands of unsure size are given room for the extra card, and each has a blank of its own that either fills that room
 * or goes to one last hand. So every real deal is still just one deal, and nothing else need know of such hands.
 */
function withBlanks(
  packs: readonly number[],
  sizes: readonly number[],
  unsure: readonly number[],
  extra: number,
): Puzzle {
  const spare = 1 << sizes.length;
  return {
    packs: [...packs, ...unsure.map(() => 2)],
    sizes: [...sizes.map((size, hand) => (unsure.includes(hand) ? size + 1 : size)), extra],
    owners: [...packs.map(() => everyHand(sizes.length + 2) & ~spare), ...unsure.map((hand) => (1 << hand) | spare)],
    clauses: [],
  };
}

/** What is known of one card in each place. */
interface Row<T> {
  readonly card: string;
  readonly envelope: T;
  readonly hands: T[];
  readonly faceDown?: T;
}

/** Turns the names of one set of notes into a puzzle's numbers. */
export class Numbering {
  readonly cards: readonly string[];
  readonly envelope: number;
  /** The hand that the face-down cards make, if there are any. */
  readonly faceDown: number | null;
  private readonly faceUp: number;
  private readonly players: Notes['players'];
  private readonly numbers: ReadonlyMap<string, number>;
  private readonly open: Puzzle;

  constructor(notes: Notes) {
    const { deck, players, faceUp, faceDown } = notes;
    this.players = players;
    this.cards = cardsOf(deck);
    this.numbers = new Map(mapped(this.cards, (card, number) => [card, number]));
    const sizes = mapped(players, ({ cards }) => cards);
    this.faceDown = faceDown?.count ? sizes.push(faceDown.count) - 1 : null;
    this.faceUp = sizes.length;
    if (faceUp.length > 0) sizes.push(faceUp.length);
    const packs = packsOf(deck.suspects.length, deck.weapons.length, deck.rooms.length);
    const unsure = players.flatMap(({ perhapsMore }, seat) => (perhapsMore ? [seat] : []));
    this.open =
      unsure.length > 0 ? withBlanks(packs, sizes, unsure, extraCards(notes, players)) : openPuzzle(packs, sizes);
    this.envelope = this.open.sizes.length;
  }

  card(name: string): number {
    const number = this.numbers.get(name);
    if (number === undefined) throw new RangeError(`The deck has no card called ${name}`);
    return number;
  }

  owner(owner: Place): number {
    if (owner !== 'faceDown') return owner === 'envelope' ? this.envelope : owner;
    if (this.faceDown === null) throw new RangeError('No cards lie face down');
    return this.faceDown;
  }

  row<T>(card: string, of: (owner: number) => T): Row<T> {
    const row = { card, envelope: of(this.envelope), hands: mapped(this.players, (_, seat) => of(seat)) };
    return this.faceDown === null ? row : { ...row, faceDown: of(this.faceDown) };
  }

  puzzle(evidence: readonly Evidence[]): Puzzle {
    const owners = [...this.open.owners];
    const clauses: Clause[] = [];
    for (const piece of evidence) {
      if ('cards' in piece) {
        const holders = piece.kind === 'notSolution' ? everyHand(this.envelope) : 1 << piece.owner;
        clauses.push({ cards: mapped(piece.cards, (card) => this.card(card)), owners: holders });
      } else {
        const owner = 1 << (piece.kind === 'faceUp' ? this.faceUp : this.owner(piece.owner));
        (owners[this.card(piece.card)] as number) &= piece.kind === 'lacks' ? ~owner : owner;
      }
    }
    return { packs: this.open.packs, sizes: this.open.sizes, owners, clauses };
  }
}
