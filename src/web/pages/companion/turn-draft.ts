import type { Seat } from '../../../core/game.js';
import { at, range, replaceAt } from '../../../core/lists.js';
import { PACKS } from '../../../edition/limits.js';
import {
  everyoneAnswered,
  inOrderAsked,
  type Notes,
  type Reply,
  type Show,
  type Triple,
  type Turn,
  turnNumber,
} from '../../../solver/notes.js';
import { cardsNamedIn } from '../../features/notebook/turns.js';
import { fieldsOf, isIndex, isText } from './stored-notes.js';

/** A turn as far as it has been tapped in. */
export interface TurnDraft {
  /** Null for whoever is next. */
  readonly by: Seat | null;
  /** A suspect, a weapon and a room. */
  readonly cards: readonly (string | null)[];
  /** The pack that was reopened to change its card. */
  readonly reopened: number | null;
  /** The index of the turn that this will replace. */
  readonly correcting: number | null;
  /** Where everyone is asked: those who have shown so far. */
  readonly shows: readonly Show[];
}

/** How a turn ended. */
export type Answer = 'accusation' | Reply;

export const NO_DRAFT: TurnDraft = { by: null, cards: [null, null, null], reopened: null, correcting: null, shows: [] };

/** As much of a stored draft as fits these notes, which may have been changed or replaced since. */
export function draftFor(notes: Notes, data: unknown): TurnDraft {
  const { by, cards, reopened, correcting, shows } = fieldsOf(data);
  const index = (value: unknown, length: number): number | null => (isIndex(value, length) ? value : null);
  const draft = {
    by: index(by, notes.players.length),
    cards: PACKS.map((pack, slot) => notes.deck[pack].find((card) => card === fieldsOf(cards)[slot]) ?? null),
    reopened: index(reopened, PACKS.length),
    correcting: index(correcting, notes.turns.length),
  };
  const shown = (Array.isArray(shows) ? shows : []).map(fieldsOf).flatMap(({ seat, card }): Show[] => {
    if (!isIndex(seat, notes.players.length) || seat === (draft.by ?? nextToPlay(notes))) return [];
    if (card === undefined) return [{ seat }];
    return isText(card) && draft.cards.includes(card) ? [{ seat, card }] : [];
  });
  return { ...draft, shows: shown };
}

export function correctionOf(notes: Notes, index: number): TurnDraft {
  const turn = at(notes.turns, index);
  return {
    by: turn.by,
    cards: cardsNamedIn(turn),
    reopened: null,
    correcting: index,
    shows: ('suggests' in turn && turn.shows) || [],
  };
}

/** The others, in the order that they are asked. */
export function seatsAfter({ players }: Notes, seat: Seat): Seat[] {
  return range(players.length - 1).map((step) => (seat + step + 1) % players.length);
}

/** The player after the last to speak, passing over any who have accused wrongly. */
export function nextToPlay(notes: Notes): Seat {
  const last = notes.turns.at(-1)?.by;
  if (last === undefined) return 0;
  const isOut = (seat: Seat): boolean => notes.turns.some((turn) => 'accuses' in turn && turn.by === seat);
  return seatsAfter(notes, last).find((seat) => !isOut(seat)) ?? last;
}

/** The pack to pick from now; null once all three cards are named. */
export function openPack({ cards, reopened }: TurnDraft): number | null {
  return reopened ?? (cards.includes(null) ? cards.indexOf(null) : null);
}

export function tripleOf({ cards: [suspect, weapon, room] }: TurnDraft): Triple | null {
  return suspect && weapon && room ? [suspect, weapon, room] : null;
}

/** A turn being corrected keeps the rule that it was played by. */
export function asksEveryone(notes: Notes, { correcting }: TurnDraft): boolean {
  const turn = notes.turns[correcting ?? -1];
  return turn && 'suggests' in turn ? turn.shows !== undefined : notes.everyoneShows === true;
}

/** Tapping an answer again takes it back. A player shows one card, and a card has one holder. */
export function toggled(shows: readonly Show[], show: Show): Show[] {
  const others = shows.filter(({ seat, card }) => seat !== show.seat && (card === undefined || card !== show.card));
  return shows.some(({ seat, card }) => seat === show.seat && card === show.card) ? others : [...others, show];
}

function unplacedOf({ hand, faceUp, faceDown }: Notes, cards: Triple): string[] {
  return cards.filter((card) => ![...hand, ...faceUp, ...(faceDown?.seen ?? [])].includes(card));
}

/** What each player could show, in the order that they are asked. Only my own turns and my own cards name the card. */
export function possibleShows(notes: Notes, by: Seat, cards: Triple): Show[] {
  const { me, hand } = notes;
  const mine = cards.filter((card) => hand.includes(card));
  const unplaced = unplacedOf(notes, cards);
  return seatsAfter(notes, by).flatMap((seat): Show[] => {
    if (seat === me) return mine.map((card) => ({ seat, card }));
    return by === me ? unplaced.map((card) => ({ seat, card })) : [{ seat }];
  });
}

/** Where everyone is asked: each way that a suggestion could be disproved, with its shows in the order asked. */
export function waysToShow(notes: Notes, by: Seat, cards: Triple): Show[][] {
  const possible = possibleShows(notes, by, cards);
  const unplaced = unplacedOf(notes, cards).length;
  const fits = (way: readonly Show[]): boolean =>
    way.filter(({ seat }) => seat !== notes.me).length <= unplaced &&
    way.every(({ card }, index) => card === undefined || way.findIndex((other) => other.card === card) === index);
  let ways: Show[][] = [[]];
  for (const seat of seatsAfter(notes, by).reverse()) {
    const own = possible.filter((show) => show.seat === seat);
    const showing = own.flatMap((show) => ways.map((rest) => [show, ...rest])).filter(fits);
    // If I hold one of the cards, I must show it.
    ways = seat === notes.me && own.length > 0 ? showing : [...showing, ...ways];
  }
  return ways.filter(({ length }) => length > 0).sort((a, b) => a.length - b.length);
}

/** Among more buttons than this, finding the right one takes longer than another tap would. */
const MOST_WAYS = 24;

/** The ways that one more tap can finish, less the shows so far. Null while they are too many: who showed first? */
export function waysToFinish(ways: readonly Show[][], sofar: readonly Show[]): Show[][] | null {
  if (sofar.length === 0 && ways.length > MOST_WAYS) return null;
  const begins = (way: readonly Show[]): boolean =>
    sofar.every(({ seat, card }, index) => way[index]?.seat === seat && way[index].card === card);
  return ways.filter(begins).map((way) => way.slice(sofar.length));
}

/** The answer of the turn being corrected, if it still makes sense. */
export function standingAnswer(notes: Notes, { by, cards, correcting, shows }: TurnDraft): Answer | null {
  const turn = notes.turns[correcting ?? -1];
  if (!turn) return null;
  if ('accuses' in turn) return 'accusation';
  if (turn.shows) return everyoneAnswered(inOrderAsked(notes.players.length, by ?? turn.by, shows));
  const { shownBy, card } = turn;
  if (shownBy === by || (card !== undefined && !cards.includes(card))) return null;
  return card === undefined ? { shownBy } : { shownBy, card };
}

/** Imported notes may number their own turns, and we carry on from those. */
export function numberOf(notes: Notes, { correcting }: TurnDraft): number {
  return correcting === null ? turnNumber(notes, notes.turns.length - 1) + 1 : turnNumber(notes, correcting);
}

export function withTurn(notes: Notes, draft: TurnDraft, cards: Triple, answer: Answer): Notes {
  const by = draft.by ?? nextToPlay(notes);
  const turn: Turn = answer === 'accusation' ? { by, accuses: cards } : { by, suggests: cards, ...answer };
  const index = draft.correcting ?? notes.turns.length;
  const numbered = notes.turns[draft.correcting ?? index - 1]?.number !== undefined;
  return {
    ...notes,
    turns: replaceAt(notes.turns, index, numbered ? { ...turn, number: numberOf(notes, draft) } : turn),
  };
}
