import type { Seat } from '../../../../core/game.js';
import { at, range } from '../../../../core/lists.js';
import type { Fractions } from '../../../../solver/fractions.js';
import type { Dealing } from '../../../../solver/puzzle.js';
import type { Heard } from '../casebook.js';
import type { Assignment } from '../detective.js';
import { HEADS, type History } from '../hard/history.js';
import { Minds } from '../hard/minds.js';
import type { Portrait, Tastes } from './portrait.js';

/** How many rivals are taken to be sharp before they have played. */
const SHARP_SHARE = 0.5;

/** How any other rival likes to walk to a room of its own, or one that it knows to be another's, beside an open one. */
const PLAIN = { own: 0.35, known: 0.15 };

/** One card of a rival's suggestion, and those that it could have named instead. */
interface Choice {
  readonly named: number;
  readonly among: readonly number[];
  /** For each of `among`: its appeal, by what the whole table knew, if it was still open to the rival. */
  readonly appeals: readonly number[];
  readonly tastes: Tastes;
  readonly walked: boolean;
}

/** Adds a third kind of rival, the sharp one of a `Portrait`, and reads the rooms that rivals walk to. */
export class KeenMinds extends Minds {
  private readonly choices: readonly (readonly Choice[])[];
  /** For each player: the chance of their choices if they are sharp, and of their rooms if they are not. */
  private readonly sharp: Float64Array;
  private readonly plain: Float64Array;
  /** For each player and room. */
  private readonly reaches: readonly (readonly number[])[];

  constructor(
    { casebook, onBoard, scene }: Assignment,
    history: History,
    fraction: Fractions,
    private readonly portrait: Portrait,
  ) {
    super(casebook, history, onBoard, fraction);
    this.sharp = new Float64Array(casebook.players);
    this.plain = new Float64Array(casebook.players);
    const recent = casebook.heard.slice(casebook.heard.length - history.length);
    this.choices = recent.map((_, turn) => range(3).map((pack) => this.choiceAt(recent, turn, pack)));
    const now = scene?.();
    const rooms = at(casebook.packs, 2);
    this.reaches = range(casebook.players).map((seat) => rooms.map((room) => now?.reaches(seat, room) ?? 1));
  }

  private choiceAt(recent: readonly Heard[], turn: number, pack: number): Choice {
    const { by, cards, reach } = at(recent, turn);
    const walked = this.onBoard && pack === 2;
    const tastes = walked ? this.portrait.walking : this.portrait.naming;
    const among = (walked && reach) || at(this.casebook.packs, pack);
    const appeals = among.map((card) => {
      const passes =
        1 - at(HEADS, at(at(this.history.unpassed, turn), card) & ~(1 << by)) / (this.casebook.players - 1);
      const before = recent.slice(0, turn).filter((heard) => heard.cards[pack] === card);
      const answered = before.filter((heard) => heard.by !== by && heard.shownBy !== null).length;
      const again = before.some((heard) => heard.by === by);
      return tastes.passed ** passes * tastes.answered ** answered * (again ? tastes.again : 1);
    });
    return { named: at(cards, pack), among, appeals, tastes, walked };
  }

  override replay(dealing: Dealing): number {
    this.sharp.fill(SHARP_SHARE);
    this.plain.fill(1 - SHARP_SHARE);
    return super.replay(dealing);
  }

  /** How many cards of a pack a player must still choose between. */
  private doubts(seat: Seat, pack: number, turn: number): number {
    const unpassed = this.history.unpassed[turn] as Uint8Array;
    this.survey(seat, pack, unpassed);
    const unheld = ((unpassed[this.solution[pack] as number] as number) & ~(1 << seat)) === 0;
    return unheld && this.casebook.faceDown.size === 0 ? 1 : this.open;
  }

  protected override weigh(turn: number): void {
    super.weigh(turn);
    const { dealing, knowers } = this;
    const seat = this.history.by[turn] as number;
    for (let pack = 0; pack < 3; pack++) {
      const { named, among, appeals, tastes, walked } = (this.choices[turn] as Choice[])[pack] as Choice;
      if (among.length === 1) continue;
      const { own, known, solution } = this.doubts(seat, pack, turn) === 1 ? tastes.solved : tastes.unsolved;
      let [chosen, all, plainChosen, plainAll] = [0, 0, 0, 0];
      for (let index = 0; index < among.length; index++) {
        const card = among[index] as number;
        let appeal = (appeals[index] as number) * (card === this.solution[pack] ? solution : 1);
        let plain = 1;
        if (((knowers[card] as number) >> seat) & 1) {
          const held = dealing[card] === seat;
          const silent = held || dealing[card] === this.casebook.players;
          appeal = silent ? own / (held && !walked ? this.own : 1) : known;
          plain = silent ? PLAIN.own : PLAIN.known;
        }
        all += appeal;
        plainAll += plain;
        if (card !== named) continue;
        chosen = appeal;
        plainChosen = plain;
      }
      (this.sharp[seat] as number) *= chosen / all;
      if (walked) (this.plain[seat] as number) *= plainChosen / plainAll;
    }
  }

  protected override chanceOfChoices(seat: Seat): number {
    return (this.sharp[seat] as number) + (this.plain[seat] as number) * super.chanceOfChoices(seat);
  }

  /** After a replay: what tells of a rival's winning on its next turn, in the order of `Portrait.danger`. */
  signs(seat: Seat): number[] {
    const { history, casebook, solution } = this;
    const unpassed = history.unpassed[history.length] as Uint8Array;
    const pairs = Math.log(this.doubts(seat, 0, history.length) * this.doubts(seat, 1, history.length));
    const rooms = Math.log(this.doubts(seat, 2, history.length));
    const reach = (this.reaches[seat] as number[])[(solution[2] as number) - at(at(casebook.packs, 2), 0)] as number;
    let holders = 0;
    for (const card of solution) holders += HEADS[(unpassed[card] as number) & ~(1 << seat)] as number;
    return [1, pairs, rooms, rooms > 0 ? reach : 0, Number(pairs + rooms === 0), holders / (casebook.players - 1)];
  }

  /** The portrait was drawn on a board. */
  override threat(seat: Seat): number {
    const plain = super.threat(seat);
    if (!this.onBoard) return plain;
    const odds = this.signs(seat).reduce((sum, sign, index) => sum + sign * (this.portrait.danger[index] as number), 0);
    const sharp = (this.sharp[seat] as number) / (this.chanceOfChoices(seat) || 1);
    return sharp / (1 + Math.exp(-odds)) + (1 - sharp) * plain;
  }
}
