import type { Evidence, Source } from './answers.js';
import { cardsOf, type Fact, type Notes, type Owner, passers, type Turn } from './notes.js';
import { type Clause, everyHand, openPuzzle, type Puzzle, packsOf } from './puzzle.js';

function turnEvidence(turn: Turn, players: number, source: Source): Evidence[] {
  if ('accuses' in turn) return [{ source, kind: 'notSolution', cards: turn.accuses }];
  const { by, suggests, shownBy, card } = turn;
  const evidence: Evidence[] = [];
  for (const owner of passers(players, by, shownBy)) {
    for (const named of suggests) evidence.push({ source, kind: 'lacks', owner, card: named });
  }
  if (shownBy === null) return evidence;
  if (card === undefined) evidence.push({ source, kind: 'holdsOneOf', owner: shownBy, cards: suggests });
  else evidence.push({ source, kind: 'holds', owner: shownBy, card });
  return evidence;
}

function factEvidence(fact: Fact, source: Source): Evidence[] {
  const owner = fact.player;
  if ('holds' in fact) return fact.holds.map((card) => ({ source, kind: 'holds', owner, card }));
  if ('lacks' in fact) return fact.lacks.map((card) => ({ source, kind: 'lacks', owner, card }));
  return [{ source, kind: 'holdsOneOf', owner, cards: fact.holdsOneOf }];
}

/** All that the notes say, in the order in which it was learnt. */
export function evidenceOf(notes: Notes): Evidence[] {
  const { me, hand, faceUp, turns, facts, solution = [] } = notes;
  const evidence = faceUp.map((card): Evidence => ({ source: 'faceUp', kind: 'faceUp', card }));
  if (me !== null) {
    for (const card of cardsOf(notes.deck)) {
      evidence.push({ source: 'hand', kind: hand.includes(card) ? 'holds' : 'lacks', owner: me, card });
    }
  }
  for (const card of solution) evidence.push({ source: 'solution', kind: 'holds', owner: 'envelope', card });
  for (const [index, turn] of turns.entries())
    evidence.push(...turnEvidence(turn, notes.players.length, { turn: index }));
  for (const [index, fact] of facts.entries()) evidence.push(...factEvidence(fact, { fact: index }));
  return evidence;
}

/** Turns the names of one set of notes into a puzzle's numbers. */
export class Numbering {
  readonly cards: readonly string[];
  readonly envelope: number;
  private readonly numbers: ReadonlyMap<string, number>;
  private readonly open: Puzzle;

  constructor({ deck, players, faceUp }: Notes) {
    this.cards = cardsOf(deck);
    this.numbers = new Map(this.cards.map((card, number) => [card, number]));
    const sizes = players.map(({ cards }) => cards);
    if (faceUp.length > 0) sizes.push(faceUp.length);
    this.envelope = sizes.length;
    this.open = openPuzzle(packsOf(deck.suspects.length, deck.weapons.length, deck.rooms.length), sizes);
  }

  card(name: string): number {
    const number = this.numbers.get(name);
    if (number === undefined) throw new RangeError(`The deck has no card called ${name}`);
    return number;
  }

  owner(owner: Owner): number {
    return owner === 'envelope' ? this.envelope : owner;
  }

  puzzle(evidence: readonly Evidence[]): Puzzle {
    const owners = [...this.open.owners];
    const clauses: Clause[] = [];
    for (const piece of evidence) {
      if ('cards' in piece) {
        const holders = piece.kind === 'notSolution' ? everyHand(this.envelope) : 1 << piece.owner;
        clauses.push({ cards: piece.cards.map((card) => this.card(card)), owners: holders });
      } else {
        const owner = 1 << (piece.kind === 'faceUp' ? this.envelope - 1 : this.owner(piece.owner));
        (owners[this.card(piece.card)] as number) &= piece.kind === 'lacks' ? ~owner : owner;
      }
    }
    return { ...this.open, owners, clauses };
  }
}
