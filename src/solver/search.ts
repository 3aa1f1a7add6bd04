import type { Budget } from './budget.js';
import { mapped } from './mapped.js';
import { type Clause, type Dealing, everyHand, lowestBit, type Puzzle, satisfies } from './puzzle.js';

/** `unknown` means that the budget ran out. */
export type Answer = 'yes' | 'no' | 'unknown';

/** One question may use only this share of what is left, so that a hard one does not starve the rest. */
const SHARE = 1 / 4;

/**
 * Looks for one deal that fits. It always holds a full deal that respects the hand sizes and each card's possible
 * owners, and branches only on clauses which that deal breaks. The envelope is three places, one for each pack.
 */
export class Search {
  private readonly hands: number;
  private readonly allowed: number[];
  private readonly place: number[] = [];
  /** How often each clause has led nowhere. Those that fail most are tried first. */
  private readonly failures: number[];
  private readonly dealable: boolean;
  private vacancy = 0;
  private visited = 0;
  private stepsLeft = 0;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly budget: Budget,
  ) {
    const { packs, sizes, owners, clauses } = puzzle;
    this.hands = sizes.length;
    this.allowed = mapped(packs, (_, card) => this.placesOf(card, -1));
    this.failures = mapped(clauses, () => 1);
    let hand = 0;
    let dealt = 0;
    packs.forEach((pack, card) => {
      for (; dealt === sizes[hand]; dealt = 0) hand++;
      const opensPack = card === 0 || pack !== packs[card - 1];
      this.place.push(opensPack ? this.hands + pack : hand);
      if (!opensPack) dealt++;
    });
    this.dealable = owners.every((mask, card) => this.narrow(card, this.placesOf(card, mask)));
    budget.steps -= packs.length * packs.length;
  }

  /** Whether any deal fits. After a `yes`, `ownerOf` describes one. */
  fits(): Answer {
    if (!this.dealable) return 'no';
    const granted = Math.min(this.budget.steps * SHARE, Number.MAX_SAFE_INTEGER);
    this.stepsLeft = granted;
    const found = this.mend();
    this.budget.steps -= granted - this.stepsLeft;
    if (found) return 'yes';
    return this.stepsLeft < 0 ? 'unknown' : 'no';
  }

  /** Whether a deal fits that gives a card to one of some owners. */
  fitsWith(card: number, owners: number): Answer {
    const before = this.allowed[card] as number;
    const answer = this.dealable && this.narrow(card, this.placesOf(card, owners)) ? this.fits() : 'no';
    this.allowed[card] = before;
    return answer;
  }

  /** Records what has been proved, which shortens later searches. */
  ruleOut(card: number, owners: number): void {
    this.narrow(card, ~this.placesOf(card, owners));
  }

  ownerOf(card: number): number {
    return Math.min(this.place[card] as number, this.hands);
  }

  /** Adds to each card's mask its owner in the deal just found. */
  vouch(masks: Int32Array): void {
    for (let card = 0; card < masks.length; card++) (masks[card] as number) |= 1 << this.ownerOf(card);
  }

  dealing(): Dealing {
    return new Uint8Array(mapped(this.place, (_, card) => this.ownerOf(card)));
  }

  private placesOf(card: number, owners: number): number {
    const envelope = (owners >> this.hands) & 1;
    return (owners & everyHand(this.hands)) | (envelope << (this.hands + (this.puzzle.packs[card] as number)));
  }

  /** Confines a card, moving others to make room. If that cannot be done, nothing changes. */
  private narrow(card: number, places: number): boolean {
    const before = this.allowed[card] as number;
    this.allowed[card] = before & places;
    this.vacancy = this.place[card] as number;
    this.visited = 0;
    if (this.rehouse(card)) return true;
    this.allowed[card] = before;
    return false;
  }

  /** Follows a chain of displaced cards to the vacancy: an augmenting path. */
  private rehouse(card: number): boolean {
    const { allowed, place } = this;
    const options = (allowed[card] as number) & ~this.visited;
    if ((options >> this.vacancy) & 1) {
      place[card] = this.vacancy;
      return true;
    }
    this.visited |= options;
    for (let other = 0; other < place.length; other++) {
      const taken = place[other] as number;
      if ((options >> taken) & 1 && (allowed[other] as number) & ~this.visited && this.rehouse(other)) {
        place[card] = taken;
        return true;
      }
    }
    return false;
  }

  /** The broken clause with the fewest ways to be mended for its failures, or -1. */
  private mostUrgent(): number {
    const { clauses } = this.puzzle;
    let urgent = -1;
    let least = Number.POSITIVE_INFINITY;
    for (let index = 0; index < clauses.length && least > 0; index++) {
      const clause = clauses[index] as Clause;
      if (satisfies(this.place, clause)) continue;
      let ways = 0;
      const { cards, owners } = clause;
      for (let each = 0; each < cards.length; each++)
        if ((this.allowed[cards[each] as number] as number) & owners) ways++;
      const score = (ways === 1 ? 1e-6 : ways) / (this.failures[index] as number);
      if (score < least) {
        least = score;
        urgent = index;
      }
    }
    return urgent;
  }

  private mend(): boolean {
    this.stepsLeft -= 1 + this.puzzle.clauses.length;
    const urgent = this.mostUrgent();
    if (urgent < 0) return true;
    if (this.mendWith(this.puzzle.clauses[urgent] as Clause, 0)) return true;
    (this.failures[urgent] as number)++;
    return false;
  }

  /** Either the card at `index` mends the clause, or it does not and a later one must. */
  private mendWith(clause: Clause, index: number): boolean {
    const card = clause.cards[index];
    if (card === undefined || this.stepsLeft < 0) return false;
    const before = this.allowed[card] as number;
    let mended = (before & clause.owners) !== 0 && this.narrow(card, clause.owners) && this.mend();
    this.allowed[card] = before;
    mended ||= this.narrow(card, ~clause.owners) && this.mendWith(clause, index + 1);
    this.allowed[card] = before;
    return mended;
  }
}

export interface Narrowed {
  /** The same puzzle, with every owner struck off that has the card in no deal. */
  readonly puzzle: Puzzle;
  /** False if the budget ran out, so that some owners are neither struck off nor known to be possible. */
  readonly complete: boolean;
  readonly example: Dealing;
}

/** Perfect logic, with no counting: each deal found vouches for one cell of every card. */
export function narrowDown(puzzle: Puzzle, budget: Budget): Narrowed | 'no' | 'unknown' {
  const search = new Search(puzzle, budget);
  const fits = search.fits();
  if (fits !== 'yes') return fits;
  const example = search.dealing();
  const owners = [...puzzle.owners];
  const vouched = new Int32Array(owners.length);
  search.vouch(vouched);
  let complete = true;
  for (let card = 0; card < owners.length; card++) {
    for (let doubted = (owners[card] as number) & ~(vouched[card] as number); doubted !== 0; doubted &= doubted - 1) {
      const owner = 1 << lowestBit(doubted);
      const answer = search.fitsWith(card, owner);
      if (answer === 'yes') search.vouch(vouched);
      else if (answer === 'no') {
        (owners[card] as number) &= ~owner;
        search.ruleOut(card, owner);
      } else complete = false;
    }
  }
  const { packs, sizes, clauses, weights } = puzzle;
  return { puzzle: { packs, sizes, owners, clauses, weights }, complete, example };
}
