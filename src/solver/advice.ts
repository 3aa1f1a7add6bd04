import { at } from '../core/lists.js';
import { seededRandom } from '../core/random.js';
import { accept, type Outcome, refuse } from '../core/refusal.js';
import type { Advice } from './answers.js';
import { budgetFor } from './budget.js';
import { type Deduced, deduce } from './certainties.js';
import { bitsOf, type Forecast, forecasterOf, type Sample, sampleOf } from './forecast.js';
import { fractionsFrom } from './fractions.js';
import type { Notes, Triple } from './notes.js';
import { isSingle } from './puzzle.js';
import { sampleDealings } from './sample.js';
import { cardInWords, cardsInWords, ownerInWords, percent, sentence } from './wording.js';

const DEALS = 3000;

/** Of equally telling suggestions, this prefers one's own cards, which give nothing away. */
const OWN_CARD_BITS = 1e-6;

/** How many of a pack's likeliest cards are tried, besides one's own. */
const SHORTLIST = 10;

class Adviser {
  private readonly sample: Sample;
  private readonly forecast: (named: readonly number[]) => Forecast;

  constructor(
    private readonly notes: Notes,
    me: number,
    private readonly deduced: Deduced,
  ) {
    const { puzzle } = deduced;
    const dealings = sampleDealings(deduced, DEALS, fractionsFrom(seededRandom(0)), budgetFor(puzzle.packs.length));
    this.sample = sampleOf(puzzle, dealings, new Float64Array(DEALS).fill(1 / DEALS));
    this.forecast = forecasterOf(this.sample, notes.players.length, me);
  }

  bestIn(room: string): Advice {
    const [suspects, weapons] = [this.worthNaming(this.notes.deck.suspects), this.worthNaming(this.notes.deck.weapons)];
    const scored = suspects.flatMap((suspect) =>
      weapons.map((weapon) => {
        const cards: Triple = [suspect, weapon, room];
        const own = cards.filter((card) => this.notes.hand.includes(card)).length;
        return { cards, score: bitsOf(this.forecastOf(cards), this.sample) + own * OWN_CARD_BITS };
      }),
    );
    return this.rate(scored.reduce((best, other) => (other.score > best.score ? other : best)).cards);
  }

  rate(cards: Triple): Advice {
    const forecast = this.forecastOf(cards);
    const bits = bitsOf(forecast, this.sample);
    const undisproved = Math.min(1, at(forecast.answers, forecast.answers.length - 1));
    return {
      cards,
      bits: bits < 1e-9 ? 0 : bits,
      undisproved,
      reason: this.reason(cards, forecast).map(sentence).join(' '),
    };
  }

  private forecastOf(cards: Triple): Forecast {
    return this.forecast(cards.map((card) => this.deduced.numbering.card(card)));
  }

  private ownersOf(card: string): number {
    return at(this.deduced.puzzle.owners, this.deduced.numbering.card(card));
  }

  private inEnvelope(card: string): boolean {
    return this.ownersOf(card) === 1 << this.deduced.numbering.envelope;
  }

  /** Nobody else can show such a card. */
  private isSafe(card: string): boolean {
    return this.notes.hand.includes(card) || this.notes.faceUp.includes(card) || this.inEnvelope(card);
  }

  private worthNaming(pack: readonly string[]): string[] {
    const chance = (card: string): number => at(this.sample.chances, this.deduced.numbering.card(card));
    const open = pack.filter((card) => !isSingle(this.ownersOf(card))).sort((a, b) => chance(b) - chance(a));
    const safe = pack.find((card) => this.notes.hand.includes(card)) ?? pack.find((card) => this.isSafe(card));
    return [...open.slice(0, SHORTLIST), ...(safe === undefined ? [] : [safe])];
  }

  private likeliestAnswer(cards: Triple, { answers }: Forecast): string {
    const answer = answers.indexOf(Math.max(...answers));
    if (answer === answers.length - 1) return 'the likeliest answer is that nobody can disprove it';
    const shower = ownerInWords(this.notes, Math.floor(answer / 3));
    return `the likeliest answer is that ${shower} shows you ${cardInWords(at(cards, answer % 3))}`;
  }

  private reason(cards: Triple, forecast: Forecast): string[] {
    const { deck, hand } = this.notes;
    if ([deck.suspects, deck.weapons, deck.rooms].every((pack) => pack.some((card) => this.inEnvelope(card)))) {
      return ['you already know the solution, so accuse instead'];
    }
    const tested = cards.filter((card) => !isSingle(this.ownersOf(card)));
    const own = cards.filter((card) => hand.includes(card));
    const safe = cards.filter((card) => this.isSafe(card) && !own.includes(card));
    const stale = cards.filter((card) => !tested.includes(card) && !this.isSafe(card));
    const undisproved = at(forecast.answers, forecast.answers.length - 1);
    return [
      tested.length > 0 ? `it tests ${cardsInWords(tested)}` : 'it tests no card whose place is still in doubt',
      own.length > 0 && `you hold ${cardsInWords(own)}, so any answer must be about the rest`,
      safe.length > 0 && `nobody can show ${cardsInWords(safe, 'or')}`,
      stale.length > 0 && `you may only be shown ${cardsInWords(stale, 'or')}, whose holder you know`,
      tested.length > 0 && this.likeliestAnswer(cards, forecast),
      undisproved >= 0.01 &&
        undisproved <= 0.99 &&
        `the chance that it stands undisproved is about ${percent(undisproved)}`,
    ].filter((clause) => clause !== false);
  }
}

function adviserFor(notes: Notes): Outcome<Adviser> {
  if (notes.me === null) return refuse('onlooker', 'Advice is for a player: these notes do not say whose they are.');
  const deduced = deduce(notes);
  return deduced.ok ? accept(new Adviser(notes, notes.me, deduced.value)) : deduced;
}

/** The most telling suggestion in each room, best first. */
export function advise(notes: Notes): Outcome<Advice[]> {
  const adviser = adviserFor(notes);
  if (!adviser.ok) return adviser;
  return accept(notes.deck.rooms.map((room) => adviser.value.bestIn(room)).sort((a, b) => b.bits - a.bits));
}

/** What each of some suggestions is worth, by the same measure as `advise`. */
export function rateSuggestions(notes: Notes, suggestions: readonly Triple[]): Outcome<Advice[]> {
  const adviser = adviserFor(notes);
  return adviser.ok ? accept(suggestions.map((cards) => adviser.value.rate(cards))) : adviser;
}
