import type { Seat } from '../../../core/game.js';
import { at } from '../../../core/lists.js';
import { accept, type Outcome, refuse } from '../../../core/refusal.js';
import { quoted } from '../../../formats/names.js';
import { type Cards, cardsFrom } from '../bots/casebook.js';
import { CODES, handSizes } from './deck.js';

export type Request =
  | { readonly type: 'reset'; readonly players: number; readonly seat: Seat; readonly hand: readonly number[] }
  | { readonly type: 'suggest' | 'accuse' | 'done' }
  | { readonly type: 'disprove'; readonly by: Seat; readonly cards: Cards }
  | {
      readonly type: 'suggestion';
      readonly by: Seat;
      readonly cards: Cards;
      readonly shownBy: Seat | null;
      readonly shown?: number;
    }
  | { readonly type: 'accusation'; readonly by: Seat; readonly cards: Cards; readonly right: boolean };

export interface Reading {
  readonly request: Request;
  /** What came after it. */
  readonly rest: string;
  /** The text so far may also be the beginning of a longer request. */
  readonly mayGoOn: boolean;
}

/** The longest request has under 40 characters. */
const MAX_PENDING = 1024;

const VERBS = ['reset', 'suggestion', 'suggest', 'disprove', 'accusation', 'accuse', 'done'] as const;
const SEATS = ['0', '1', '2', '3', '4', '5'];
const PLAYERS = ['3', '4', '5', '6'];
const PACK_CODES = [CODES.slice(0, 6), CODES.slice(6, 12), CODES.slice(12)];

/** Nothing marks the end of a message, so words are read by what may come next, not by the spaces between them. */
class Words {
  state: 'reading' | 'cut short' | 'wrong' = 'reading';

  constructor(public rest: string) {}

  /** The place among `choices` of the next word. After a failure it is 0, and `state` says what failed. */
  next(choices: readonly string[]): number {
    if (this.state !== 'reading') return 0;
    const text = this.rest.replace(/^[\s\0]+/, '');
    const lower = text.toLowerCase();
    const index = choices.findIndex((choice) => lower.startsWith(choice.toLowerCase()));
    if (index >= 0) this.rest = text.slice(at(choices, index).length);
    else this.state = choices.some((choice) => choice.toLowerCase().startsWith(lower)) ? 'cut short' : 'wrong';
    return Math.max(0, index);
  }

  cards(): Cards {
    return cardsFrom((pack) => CODES.indexOf(at(at(PACK_CODES, pack), this.next(at(PACK_CODES, pack)))));
  }
}

function readSuggestion(words: Words, seat: Seat | null): Request {
  const [by, cards, shower] = [words.next(SEATS), words.cards(), words.next([...SEATS, '-'])];
  const shownBy = shower < SEATS.length ? shower : null;
  const seen = shownBy !== null && (by === seat || shownBy === seat);
  return { type: 'suggestion', by, cards, shownBy, ...(seen && { shown: words.next(CODES) }) };
}

function readWords(words: Words, seat: Seat | null): Request {
  const type = at(VERBS, words.next(VERBS));
  switch (type) {
    case 'reset': {
      const players = Number(PLAYERS[words.next(PLAYERS)]);
      const own = words.next(SEATS.slice(0, players));
      return {
        type,
        players,
        seat: own,
        hand: Array.from({ length: at(handSizes(players), own) }, () => words.next(CODES)),
      };
    }
    case 'suggestion':
      return readSuggestion(words, seat);
    case 'disprove':
      return { type, by: words.next(SEATS), cards: words.cards() };
    case 'accusation':
      return { type, by: words.next(SEATS), cards: words.cards(), right: words.next(['+', '-']) === 0 };
    default:
      return { type };
  }
}

/** The first request in what has arrived for a seat, or null if it is not all there yet. */
export function readRequest(text: string, seat: Seat | null): Outcome<Reading | null> {
  if (text.length > MAX_PENDING)
    return refuse('too-large', `The referee sent more than ${MAX_PENDING} characters without waiting for a reply.`);
  const words = new Words(text);
  const request = readWords(words, seat);
  if (words.state === 'wrong')
    return refuse('malformed', `The referee sent ${quoted(text.trim())}, which is not a Speed Clue request.`);
  if (words.state === 'cut short') return accept(null);
  if (request.type === 'suggest' && /^io?$/i.test(words.rest)) return accept(null);
  return accept({ request, rest: words.rest, mayGoOn: request.type === 'suggest' && words.rest === '' });
}
