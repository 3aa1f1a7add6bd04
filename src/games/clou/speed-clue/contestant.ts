import type { Seat } from '../../../core/game.js';
import { allDifferent } from '../../../core/lists.js';
import type { Random } from '../../../core/random.js';
import { accept, type Outcome, type Refused, refuse } from '../../../core/refusal.js';
import { type Cards, Casebook } from '../bots/casebook.js';
import type { Detective, DetectiveMaker } from '../bots/detective.js';
import { CARD_PACKS, CODES, handSizes } from './deck.js';
import type { Request } from './messages.js';

function inCodes(cards: readonly number[]): string {
  return cards.map((card) => CODES[card]).join(' ');
}

function impossible(what: string): Refused {
  return refuse('malformed', `The referee ${what}.`);
}

/** A detective's side of the contest's protocol, for any number of games in a row. */
export class Contestant {
  private game: { readonly casebook: Casebook; readonly detective: Detective } | null = null;
  /** Whose turn it is, if the last request tells. */
  private due: Seat | null = null;

  constructor(
    private readonly makeDetective: DetectiveMaker,
    private readonly random: Random,
  ) {}

  get seat(): Seat | null {
    return this.game?.casebook.seat ?? null;
  }

  /** Whether `suggest` can be the next request. Otherwise those letters are the beginning of `suggestion`. */
  get expectsTurn(): boolean {
    return this.due !== null && this.due === this.seat;
  }

  answer(request: Request): Outcome<string> {
    if (request.type === 'done') return accept('dead');
    if (request.type === 'reset') return this.reset(request.players, request.seat, request.hand);
    if (!this.game) return impossible(`sent ${request.type} before any reset`);
    const { casebook, detective } = this.game;
    const seats = ['by' in request ? request.by : 0, 'shownBy' in request ? (request.shownBy ?? 0) : 0];
    if (Math.max(...seats) >= casebook.players)
      return impossible(`named seat ${Math.max(...seats)} in a game of ${casebook.players}`);
    switch (request.type) {
      case 'suggest':
        this.due = null;
        return accept(`suggest ${inCodes(this.unrepeated(casebook, detective.suggest()))}`);
      case 'accuse': {
        const accusation = detective.accusation();
        return accept(accusation ? `accuse ${inCodes(accusation.cards)}` : '-');
      }
      case 'disprove': {
        const held = request.cards.filter((card) => casebook.hand.includes(card));
        if (held.length === 0)
          return impossible(`asked for one of ${inCodes(request.cards)}, but dealt none of them to this seat`);
        return accept(`show ${inCodes([detective.show(request.by, held)])}`);
      }
      case 'suggestion':
        if (request.shown !== undefined && !request.cards.includes(request.shown))
          return impossible('showed a card that was not suggested');
        casebook.noteSuggestion(request.by, request.cards, request.shownBy);
        if (request.shown !== undefined) casebook.noteShown(request.shown);
        return this.passTurn(casebook, request.by);
      case 'accusation':
        if (!request.right) casebook.noteWrongAccusation(request.by, request.cards);
        return this.passTurn(casebook, request.by);
    }
  }

  private reset(players: number, seat: Seat, hand: readonly number[]): Outcome<string> {
    if (!allDifferent(hand)) return impossible(`dealt the same card twice: ${inCodes(hand)}`);
    const casebook = new Casebook({ packs: CARD_PACKS, sizes: handSizes(players), seat, hand });
    this.game = { casebook, detective: this.makeDetective({ casebook, random: this.random, onBoard: false }) };
    this.due = 0;
    return accept('ok');
  }

  private passTurn({ players, out }: Casebook, from: Seat): Outcome<string> {
    const onward = Array.from({ length: players }, (_, step) => (from + 1 + step) % players);
    this.due = onward.find((seat) => !out.has(seat)) ?? null;
    return accept('ok');
  }

  /** Repeating a suggestion disqualifies a bot, whatever its reasons. */
  private unrepeated(casebook: Casebook, cards: Cards): Cards {
    if (!casebook.hasSuggested(cards)) return cards;
    const [suspects = [], weapons = [], rooms = []] = casebook.packs;
    const all = suspects.flatMap((suspect) =>
      weapons.flatMap((weapon) => rooms.map((room): Cards => [suspect, weapon, room])),
    );
    return all.find((other) => !casebook.hasSuggested(other)) ?? cards;
  }
}
