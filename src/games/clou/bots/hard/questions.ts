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
  /** The chance that nobody answers, and that the best guess is then right. */
  readonly outright: number;
}

/** In bits. */
export interface Prices {
  readonly leak: number;
  /** Of a win on this very turn. */
  readonly outright: number;
  /** Of a bit about each pack, if they differ. */
  readonly packs?: readonly number[];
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
    private readonly prices: Prices = { leak: LEAK, outright: 0 },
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
    return all.map((cards) => (this.everyoneShows ? this.priceApart(cards) : this.price(cards, this.prices.outright)));
  }

  private timesShown(card: number): number {
    return this.casebook.heard.filter(({ shown }) => shown === card).length;
  }

  /** Where everyone shows, one card's answer seldom hides another's, so each is priced as if it were named alone. */
  private priceApart(cards: Cards): Question {
    let [gain, worth] = [0, 0];
    for (const card of cards) {
      const alone = this.alone[card] ?? this.price([card, card, card], 0);
      this.alone[card] = alone;
      gain += alone.gain;
      worth += alone.worth;
    }
    const outright = this.prices.outright > 0 ? this.outright(this.forecast(cards)) : 0;
    const bonus = this.prices.outright * outright;
    return { cards, gain: gain + bonus, worth: worth + bonus, outright };
  }

  private price(cards: Cards, ofWinning: number): Question {
    const forecast = this.forecast(cards);
    const outright = this.outright(forecast);
    const gain = this.bits(forecast) + FINISH * (this.finish(forecast) - this.guess) + ofWinning * outright;
    return { cards, gain, worth: gain - this.prices.leak * this.leak(cards, forecast), outright };
  }

  private bits(forecast: Forecast): number {
    const { sample } = this.beliefs;
    const { packs } = this.prices;
    if (!packs) return bitsOf(forecast, sample);
    const { answers, joint } = forecast;
    let bits = 0;
    for (let cell = 0; cell < joint.length; cell++) {
      const both = joint[cell] as number;
      if (both === 0) continue;
      const card = cell % sample.chances.length;
      const apart = (answers[(cell - card) / sample.chances.length] as number) * (sample.chances[card] as number);
      bits += (packs[sample.puzzle.packs[card] as number] as number) * both * Math.log2(both / apart);
    }
    return bits;
  }

  private outright(forecast: Forecast): number {
    return this.finish(forecast, forecast.answers.length - 1);
  }

  /** The chance of naming the solution after the answer, taking the packs as independent. */
  private finish({ answers, joint }: Forecast, firstAnswer = 0): number {
    const cards = this.unpassed.length;
    let total = 0;
    for (let answer = firstAnswer; answer < answers.length; answer++) {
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
