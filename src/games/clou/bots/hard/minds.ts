import type { Seat } from '../../../../core/game.js';
import type { Fractions } from '../../../../solver/fractions.js';
import type { Dealing } from '../../../../solver/puzzle.js';
import type { Casebook } from '../casebook.js';
import { HEADS, type History } from './history.js';

/**
 * Two kinds of rival are imagined. A methodical one names, of the cards still open to it, one that the fewest players
 * may hold; it strays this often, mostly by deductions that the replay misses. A casual one names any open card.
 */
const METHODICAL_STRAYS = 0.1;
const METHODICAL_SHARE = 0.6;

/** How much rarer it is to name a card that one knows to be in another's hand. */
const FORGETS = 0.1;

/** How often a rival may be given to naming its own card in a pack, and how common each habit is. */
const BLUFF_RATES = [0.004, 0.12, 0.4];
const BLUFF_SHARES = [0.45, 0.45, 0.1];
const HABITS = BLUFF_RATES.length;

/** A casual rival deduces less than the replay supposes. */
const CASUAL_THREAT = 0.4;

/** On a board a rival must also get to a room that serves: any safe one once the room is known, or else the very one. */
const REACHES_SAFE_ROOM = 0.6;
const REACHES_THE_ROOM = 0.15;

const ANYONE = 255;

/** Replays the game on an imagined deal: what each rival would have known, and how likely their suggestions were. */
export class Minds {
  /** For each card: the players who know who holds it. */
  protected readonly knowers: Uint8Array;
  /** Four for each answer whose holder has just one of the cards: that card, the other two, and the holder. */
  private readonly riddles: Uint8Array;
  private riddleCount = 0;
  private readonly methodical: Float64Array;
  private readonly casual: Float64Array;
  /** For each player and habit: the chance of their bluffs and honest choices so far. */
  private readonly habits: Float64Array;
  protected dealing: Dealing = new Uint8Array(0);
  protected readonly solution = [0, 0, 0];
  /** By room: its face-down card. */
  private readonly lying: number[] = [];
  /** How many looks have been replayed. */
  private looked = 0;
  /** What `survey` found in one pack. */
  protected open = 0;
  protected own = 0;
  private fewest = 0;
  private tied = 0;

  constructor(
    protected readonly casebook: Casebook,
    protected readonly history: History,
    protected readonly onBoard: boolean,
    private readonly fraction: Fractions,
  ) {
    this.knowers = new Uint8Array(casebook.packs.flat().length);
    this.riddles = new Uint8Array(4 * history.length);
    this.methodical = new Float64Array(casebook.players);
    this.casual = new Float64Array(casebook.players);
    this.habits = new Float64Array(casebook.players * HABITS);
  }

  /** The chance of the rivals' suggestions if this were the deal, over every kind and habit that each may have. */
  replay(dealing: Dealing): number {
    const { history, casebook, knowers } = this;
    this.dealing = dealing;
    this.riddleCount = 0;
    this.methodical.fill(METHODICAL_SHARE);
    this.casual.fill(1 - METHODICAL_SHARE);
    for (let cell = 0; cell < this.habits.length; cell++) this.habits[cell] = BLUFF_SHARES[cell % HABITS] as number;
    for (let card = 0, pack = 0; card < knowers.length; card++) {
      const owner = dealing[card] as number;
      knowers[card] = owner < casebook.players ? 1 << owner : 0;
      if (owner === casebook.envelope) this.solution[pack++] = card;
    }
    for (const card of casebook.faceUp) knowers[card] = ANYONE;
    this.layFaceDown();
    let chance = 1;
    for (let turn = 0; turn < history.length; turn++) {
      this.lookUntil(turn);
      if (history.by[turn] !== casebook.seat && !history.sequel[turn]) this.weigh(turn);
      chance *= this.answer(turn);
      this.deduce(history.unpassed[turn + 1] as Uint8Array);
    }
    this.lookUntil(history.length);
    for (let seat = 0; seat < casebook.players; seat++) chance *= this.chanceOfChoices(seat);
    return chance;
  }

  /** Weighs one suggestion of a rival's. */
  protected weigh(turn: number): void {
    for (let pack = 0; pack < (this.onBoard ? 2 : 3); pack++) this.judge(turn, pack);
  }

  /** Of all that have been weighed. */
  protected chanceOfChoices(seat: Seat): number {
    let habit = 0;
    for (let kind = 0; kind < HABITS; kind++) habit += this.habits[seat * HABITS + kind] as number;
    return habit * ((this.methodical[seat] as number) + (this.casual[seat] as number));
  }

  /** After a replay: the chance that a rival wins on its next turn. */
  threat(seat: Seat): number {
    const unpassed = this.history.unpassed[this.history.length] as Uint8Array;
    let namesIt = 1;
    let doubts = 0;
    const seenAll = this.history.looks.filter(({ by }) => by === seat).length === this.casebook.faceDown.size;
    for (let pack = 0; pack < 3; pack++) {
      this.survey(seat, pack, unpassed);
      const holders = HEADS[(unpassed[this.solution[pack] as number] as number) & ~(1 << seat)] as number;
      const solved = (holders === 0 && seenAll) || this.open === 1;
      if (!solved) doubts += this.open - 1;
      if (this.onBoard && pack === 2) namesIt *= solved ? REACHES_SAFE_ROOM : REACHES_THE_ROOM;
      else if (!solved)
        namesIt *= holders === this.fewest ? (1 - METHODICAL_STRAYS) / this.tied : METHODICAL_STRAYS / this.open;
    }
    const wins = doubts <= (this.onBoard ? 0 : 1) ? 1 : namesIt;
    const methodical =
      (this.methodical[seat] as number) / ((this.methodical[seat] as number) + (this.casual[seat] as number));
    return wins * (methodical + CASUAL_THREAT * (1 - methodical));
  }

  /** A deal says which cards lie face down, but not where, so those that this seat has not seen go to rooms by lot. */
  private layFaceDown(): void {
    const { casebook, dealing } = this;
    this.looked = 0;
    if (casebook.faceDown.size === 0) return;
    const unseen = [...dealing.keys()].filter((card) => dealing[card] === casebook.players && !casebook.isAtHand(card));
    for (const [room, seen] of casebook.faceDown) {
      this.lying[room] = seen ?? (unseen.splice(Math.floor(this.fraction() * unseen.length), 1)[0] as number);
    }
  }

  private lookUntil(turn: number): void {
    const { looks } = this.history;
    for (let look = looks[this.looked]; look && look.after <= turn; look = looks[++this.looked]) {
      (this.knowers[this.lying[look.room] as number] as number) |= 1 << look.by;
    }
  }

  /** Looks over a pack with one player's eyes. */
  protected survey(seat: Seat, pack: number, unpassed: Uint8Array): void {
    const { knowers, dealing } = this;
    const cards = this.casebook.packs[pack] as number[];
    const self = 1 << seat;
    let open = 0;
    let own = 0;
    let fewest = ANYONE;
    let tied = 0;
    for (let card = cards[0] as number, end = card + cards.length; card < end; card++) {
      if ((knowers[card] as number) & self) {
        if (dealing[card] === seat) own++;
        continue;
      }
      open++;
      const holders = HEADS[(unpassed[card] as number) & ~self] as number;
      if (holders < fewest) tied = 0;
      if (holders <= fewest) {
        fewest = holders;
        tied++;
      }
    }
    this.open = open;
    this.own = own;
    this.fewest = fewest;
    this.tied = tied;
  }

  /** Weighs one card of a rival's suggestion. */
  private judge(turn: number, pack: number): void {
    const seat = this.history.by[turn] as number;
    const card = this.history.cards[3 * turn + pack] as number;
    const unpassed = this.history.unpassed[turn] as Uint8Array;
    this.survey(seat, pack, unpassed);
    const bluffed = this.dealing[card] === seat;
    for (let kind = 0; this.own > 0 && kind < HABITS; kind++) {
      const rate = BLUFF_RATES[kind] as number;
      (this.habits[seat * HABITS + kind] as number) *= bluffed ? rate / this.own : 1 - rate;
    }
    if (bluffed) return;
    const known = ((this.knowers[card] as number) >> seat) & 1;
    const anyOpen = (known ? FORGETS : 1) / this.open;
    const closest = !known && HEADS[(unpassed[card] as number) & ~(1 << seat)] === this.fewest;
    (this.casual[seat] as number) *= anyOpen;
    (this.methodical[seat] as number) *=
      METHODICAL_STRAYS * anyOpen + (closest ? (1 - METHODICAL_STRAYS) / this.tied : 0);
  }

  /** Shows the suggester a card. One that they named again is seldom drawn, and the result corrects for that. */
  private answer(turn: number): number {
    const { history, dealing } = this;
    const holder = history.shownBy[turn] as number;
    if (holder < 0) return 1;
    let held = 0;
    for (let pack = 0; pack < 3; pack++)
      if (dealing[history.cards[3 * turn + pack] as number] === holder) held |= 1 << pack;
    let shown = history.shown[turn] as number;
    const likely = (shown < 0 && held & ~(history.renamed[turn] as number)) || held;
    if (shown < 0) {
      let rest = likely;
      for (
        let skip = HEADS[likely] === 1 ? 0 : Math.floor(this.fraction() * (HEADS[likely] as number));
        skip > 0;
        skip--
      )
        rest &= rest - 1;
      shown = history.cards[3 * turn + 31 - Math.clz32(rest & -rest)] as number;
    }
    (this.knowers[shown] as number) |= 1 << (history.by[turn] as number);
    if (HEADS[held] === 1) {
      const first = 4 * this.riddleCount++;
      for (let step = 0; step < 3; step++)
        this.riddles[first + step] = history.cards[3 * turn + (((held >> 1) + step) % 3)] as number;
      this.riddles[first + 3] = 1 << holder;
    }
    // A holder of two might have shown this seat the other.
    const chosen = history.shown[turn] !== -1 && holder !== this.casebook.seat ? 1 : (HEADS[likely] as number);
    return chosen / (HEADS[held] as number);
  }

  /** Whoever can rule out two of an answer's cards knows the third. */
  private deduce(unpassed: Uint8Array): void {
    const { riddles, knowers } = this;
    for (let first = 0; first < 4 * this.riddleCount; first += 4) {
      const one = riddles[first + 1] as number;
      const other = riddles[first + 2] as number;
      const holder = riddles[first + 3] as number;
      (knowers[riddles[first] as number] as number) |=
        ((unpassed[one] as number) & holder ? (knowers[one] as number) : ANYONE) &
        ((unpassed[other] as number) & holder ? (knowers[other] as number) : ANYONE);
    }
  }
}
