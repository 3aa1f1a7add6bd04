import type { Seat } from '../core/game.js';
import { at } from '../core/lists.js';
import { seededRandom } from '../core/random.js';
import { accept, type Outcome, refuse } from '../core/refusal.js';
import { english } from '../i18n/format.js';
import { type Message, sentences } from '../i18n/message.js';
import type { Advice } from './answers.js';
import { budgetFor } from './budget.js';
import { type Deduced, deduce } from './certainties.js';
import { percentOf } from './chances.js';
import { bitsOf, everyoneForecasterOf, type Forecast, forecasterOf, type Sample, sampleOf } from './forecast.js';
import { fractionsFrom } from './fractions.js';
import type { Notes, Triple } from './notes.js';
import { everyHand, isSingle } from './puzzle.js';
import { cardInSentence, cardsInSentence, playerIn } from './references.js';
import { sampleDealings } from './sample.js';
import { adviceWords } from './words.js';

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
    private readonly me: Seat,
    private readonly deduced: Deduced,
  ) {
    const { puzzle } = deduced;
    const dealings = sampleDealings(
      deduced,
      DEALS,
      fractionsFrom(seededRandom(0)),
      budgetFor(deduced.numbering.cards.length),
    );
    this.sample = sampleOf(puzzle, dealings, new Float64Array(DEALS).fill(1 / DEALS));
    this.forecast = (notes.everyoneShows ? everyoneForecasterOf : forecasterOf)(this.sample, notes.players.length, me);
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
    const why = this.why(cards, forecast);
    return { cards, bits: bits < 1e-9 ? 0 : bits, undisproved, reason: english(why, this.me), why };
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
    const others = everyHand(this.notes.players.length) & ~(1 << this.me);
    return (this.ownersOf(card) & others) === 0;
  }

  private worthNaming(pack: readonly string[]): string[] {
    const chance = (card: string): number => at(this.sample.chances, this.deduced.numbering.card(card));
    const open = pack.filter((card) => !isSingle(this.ownersOf(card))).sort((a, b) => chance(b) - chance(a));
    const safe = pack.find((card) => this.notes.hand.includes(card)) ?? pack.find((card) => this.isSafe(card));
    return [...open.slice(0, SHORTLIST), ...(safe === undefined ? [] : [safe])];
  }

  private likeliestAnswer(cards: Triple, { answers }: Forecast): Message {
    const answer = answers.indexOf(Math.max(...answers));
    if (answer === answers.length - 1) return adviceWords.likelyNobody();
    const [who, shower] = [playerIn(this.notes, this.me), playerIn(this.notes, Math.floor(answer / 3))];
    return adviceWords.likelyShown({ shower, who, card: cardInSentence(at(cards, answer % 3)) });
  }

  private why(cards: Triple, forecast: Forecast): Message {
    const who = playerIn(this.notes, this.me);
    const { deck, hand } = this.notes;
    if ([deck.suspects, deck.weapons, deck.rooms].every((pack) => pack.some((card) => this.inEnvelope(card)))) {
      return adviceWords.solved({ who });
    }
    const tested = cards.filter((card) => !isSingle(this.ownersOf(card)));
    const own = cards.filter((card) => hand.includes(card));
    const safe = cards.filter((card) => this.isSafe(card) && !own.includes(card) && !tested.includes(card));
    const stale = cards.filter((card) => !tested.includes(card) && !this.isSafe(card));
    const undisproved = at(forecast.answers, forecast.answers.length - 1);
    return sentences(
      tested.length > 0 ? adviceWords.tests({ cards: cardsInSentence(tested) }) : adviceWords.testsNothing(),
      own.length > 0 && adviceWords.own({ who, cards: cardsInSentence(own) }),
      safe.length > 0 && adviceWords.safe({ cards: cardsInSentence(safe, 'or') }),
      stale.length > 0 && adviceWords.stale({ who, cards: cardsInSentence(stale, 'or') }),
      tested.length > 0 && !this.notes.everyoneShows && this.likeliestAnswer(cards, forecast),
      undisproved >= 0.01 && undisproved <= 0.99 && adviceWords.undisproved({ chance: percentOf(undisproved) }),
    );
  }
}

function adviserFor(notes: Notes): Outcome<Adviser> {
  if (notes.me === null) return refuse('onlooker', adviceWords.onlooker());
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
