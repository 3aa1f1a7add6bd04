import { at } from '../../../../core/lists.js';
import { bitsOf, type Forecast, forecasterOf } from '../../../../solver/forecast.js';
import { passers } from '../../../../solver/notes.js';
import { isSingle } from '../../../../solver/puzzle.js';
import type { Cards, Casebook } from '../casebook.js';
import type { Beliefs } from './beliefs.js';
import { HEADS } from './history.js';

/** How many of a pack's likeliest cards are tried, besides a card of one's own. */
const SHORTLIST = 3;

/** In bits: the cost of showing the table that everyone lacks a card of the solution. */
const LEAK = 0.3;

/** Passes on any other card send rivals after it, which is worth this share of that cost. */
const DECOY = 0.3;

/** In bits: the worth of being able to name the solution straight after the answer. */
const FINISH = 1;

export interface Question {
  readonly cards: Cards;
  /** What it would tell this seat, in bits. */
  readonly gain: number;
  /** The gain, less what it would tell the table. */
  readonly worth: number;
}

/** Prices suggestions by what they would tell this seat, less what they would tell the table. */
export class Questions {
  private readonly forecast: (named: Cards) => Forecast;
  /** For each answer: the players who would pass before it. */
  private readonly passes: readonly number[];
  private readonly unpassed: Uint8Array;
  /** The chance of naming the solution without asking. */
  private readonly guess: number;
  private readonly alone: (Question | undefined)[] = [];

  constructor(
    private readonly casebook: Casebook,
    private readonly beliefs: Beliefs,
    private readonly everyoneShows = false,
  ) {
    const { players, seat } = casebook;
    this.forecast = forecasterOf(beliefs.sample, players, seat);
    this.unpassed = at(beliefs.history.unpassed, beliefs.history.length);
    this.guess = this.finish({ answers: Float64Array.of(1), joint: beliefs.sample.chances });
    this.passes = Array.from({ length: 3 * players + 1 }, (_, answer) =>
      passers(players, seat, Math.floor(answer / 3)).reduce((mask, passer) => mask | (1 << passer), 0),
    );
  }

  /** The cards of a pack that are worth trying. */
  shortlist(pack: number): number[] {
    const { casebook, unpassed } = this;
    const chance = (card: number): number => at(this.beliefs.sample.chances, card);
    const candidates = casebook
      .candidates(pack)
      .slice()
      .sort((a, b) => chance(b) - chance(a));
    const open = candidates.filter((card) => casebook.isAnswerable(card));
    const silent = candidates.filter((card) => !open.includes(card));
    const own = at(casebook.packs, pack)
      .filter((card) => casebook.isAtHand(card))
      .sort(
        (a, b) => this.timesShown(a) - this.timesShown(b) || at(HEADS, at(unpassed, b)) - at(HEADS, at(unpassed, a)),
      );
    return [...open.slice(0, SHORTLIST), ...silent.slice(0, 1), ...own.slice(0, 1)];
  }

  among(suspects: readonly number[], weapons: readonly number[], rooms: readonly number[]): Question[] {
    const all = suspects.flatMap((suspect) =>
      weapons.flatMap((weapon) => rooms.map((room): Cards => [suspect, weapon, room])),
    );
    return all.map((cards) => (this.everyoneShows ? this.priceApart(cards) : this.price(cards)));
  }

  private timesShown(card: number): number {
    return this.casebook.heard.filter(({ shown }) => shown === card).length;
  }

  /** Where everyone shows, one card's answer seldom hides another's, so each is priced as if it were named alone. */
  private priceApart(cards: Cards): Question {
    let [gain, worth] = [0, 0];
    for (const card of cards) {
      const alone = this.alone[card] ?? this.price([card, card, card]);
      this.alone[card] = alone;
      gain += alone.gain;
      worth += alone.worth;
    }
    return { cards, gain, worth };
  }

  private price(cards: Cards): Question {
    const forecast = this.forecast(cards);
    const gain = bitsOf(forecast, this.beliefs.sample) + FINISH * (this.finish(forecast) - this.guess);
    return { cards, gain, worth: gain - LEAK * this.leak(cards, forecast) };
  }

  /** The chance of naming the solution after the answer, taking the packs as independent. */
  private finish({ answers, joint }: Forecast): number {
    const cards = this.unpassed.length;
    let total = 0;
    for (let answer = 0; answer < answers.length; answer++) {
      const chance = answers[answer] as number;
      if (chance === 0) continue;
      let right = chance;
      for (const pack of this.casebook.packs) {
        let most = 0;
        for (const card of pack) most = Math.max(most, joint[answer * cards + card] as number);
        right *= most / chance;
      }
      total += right;
    }
    return total;
  }

  private leak(cards: Cards, { answers, joint }: Forecast): number {
    let leak = 0;
    for (const card of new Set(cards)) {
      const owners = this.casebook.ownersOf(card);
      if (isSingle(owners) && !this.casebook.hand.includes(card) && !(owners >> this.casebook.envelope)) continue;
      for (let answer = 0; answer < answers.length; answer++) {
        const hidden = joint[answer * this.unpassed.length + card] as number;
        const passes = HEADS[(this.passes[answer] as number) & (this.unpassed[card] as number)] as number;
        leak += passes * (hidden - DECOY * ((answers[answer] as number) - hidden));
      }
    }
    return leak / (this.casebook.players - 1);
  }
}
