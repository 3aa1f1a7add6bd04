import type { Seat } from '../../../core/game.js';
import { at } from '../../../core/lists.js';
import { accept, type Outcome, reasonOf, refuse } from '../../../core/refusal.js';
import type { Deck } from '../../../edition/edition.js';
import { MAX_NAME, PACK_SIZES, PACKS, type Pack } from '../../../edition/limits.js';
import { nameKey, quote, tidyName } from '../../../formats/names.js';
import { t } from '../../../i18n/format.js';
import type { Message } from '../../../i18n/message.js';
import { DECKS } from '../../../solver/decks.js';
import {
  cardsDealt,
  type HandSize,
  handSizeProblem,
  type Layout,
  sharedOutKnowing,
} from '../../../solver/hand-sizes.js';
import { cardsOf, MAX_PLAYERS, MIN_PLAYERS, type Notes } from '../../../solver/notes.js';
import { fieldsOf, isDeck, isIndex, isListOf, isText } from './stored-notes.js';
import { companionSetUpWords } from './words.js';

export const STEPS = [
  companionSetUpWords.cards,
  companionSetUpWords.players,
  companionSetUpWords.deal,
  companionSetUpWords.hand,
] as const;

export interface DraftPlayer {
  /** Stays with the player when the order changes. For a game in hand, it is the seat that they had. */
  readonly id: number;
  readonly name: string;
  /** Null until it is changed from an even share. */
  readonly cards: number | null;
}

/** The set-up as far as it has been entered. */
export interface SetUpDraft {
  readonly step: number;
  /** It changes the game in hand and keeps its turns, rather than beginning another. */
  readonly amending: boolean;
  /** The last sound deck. `names` is what has been typed, one card a line. */
  readonly deck: Deck;
  readonly names: Readonly<Record<Pack, string>>;
  readonly players: readonly DraftPlayer[];
  /** A player's `id`; null for an onlooker. */
  readonly me: number | null;
  readonly faceUp: readonly string[];
  readonly hand: readonly string[];
  /** How many cards lie face down. A draft that an earlier release stored has none of these three. */
  readonly faceDown?: number;
  readonly everyoneShows?: boolean;
  /** Nobody noticed who was dealt an extra card. */
  readonly unsure?: boolean;
}

export function namesOf({ suspects, weapons, rooms }: Deck): SetUpDraft['names'] {
  return { suspects: suspects.join('\n'), weapons: weapons.join('\n'), rooms: rooms.join('\n') };
}

/** The next game is likely to have the last one's deck and players. */
export function setUpAfter(notes: Notes | null, amending = false): SetUpDraft {
  const deck = notes?.deck ?? DECKS['classic-us'];
  const kept = amending ? notes : null;
  return {
    step: 0,
    amending,
    deck,
    names: namesOf(deck),
    players: (notes?.players.map(({ name }) => name) ?? ['', '', '']).map((name, id) => {
      return { id, name, cards: kept?.players[id]?.perhapsMore ? null : (kept?.players[id]?.cards ?? null) };
    }),
    me: notes ? notes.me : 0,
    faceUp: kept?.faceUp ?? [],
    hand: kept?.hand ?? [],
    faceDown: notes?.faceDown?.count ?? 0,
    everyoneShows: notes?.everyoneShows === true,
    unsure: kept?.players.some(({ perhapsMore }) => perhapsMore) ?? false,
  };
}

export function isSetUpDraft(data: unknown): data is SetUpDraft {
  const { step, deck, names, players, me, faceUp, hand, faceDown = 0 } = fieldsOf(data);
  if (!isIndex(faceDown, 100)) return false;
  const isPlayer = (player: unknown): boolean => {
    const { id, name, cards } = fieldsOf(player);
    return typeof id === 'number' && isText(name) && (cards === null || isIndex(cards, 100));
  };
  if (!isListOf(players, isPlayer) || players.length < MIN_PLAYERS || players.length > MAX_PLAYERS) return false;
  const typed = PACKS.every((pack) => isText(fieldsOf(names)[pack]));
  const seated = me === null || players.some((player) => fieldsOf(player).id === me);
  return (
    isIndex(step, STEPS.length) && isDeck(deck) && typed && seated && isListOf(faceUp, isText) && isListOf(hand, isText)
  );
}

function repeatIn(names: readonly string[]): string | undefined {
  const keys = names.map(nameKey);
  return names.find((name, index) => keys.indexOf(nameKey(name)) < index);
}

export function typedDeck({ names }: SetUpDraft): Outcome<Deck> {
  const lines = (pack: Pack): string[] => names[pack].split('\n').map(tidyName).filter(Boolean);
  const deck = { suspects: lines('suspects'), weapons: lines('weapons'), rooms: lines('rooms') };
  for (const pack of PACKS) {
    const { max } = PACK_SIZES[pack];
    const { length } = deck[pack];
    if (length === 0 || length > max)
      return refuse('malformed', companionSetUpWords.packSize({ most: max, pack, count: length }));
  }
  const long = cardsOf(deck).find((card) => [...card].length > MAX_NAME);
  if (long) return refuse('malformed', companionSetUpWords.longName({ name: quote(long), most: MAX_NAME }));
  const repeat = repeatIn(cardsOf(deck));
  return repeat ? refuse('malformed', companionSetUpWords.sameCards({ name: quote(repeat) })) : accept(deck);
}

/** What a card of one deck is called in its successor: the same, or the new name that took the place of its own. */
export function renamed(card: string, from: Deck, to: Deck): string | undefined {
  const pack = PACKS.find((each) => from[each].includes(card));
  if (!pack) return undefined;
  if (to[pack].includes(card)) return card;
  const gone = from[pack].filter((name) => !to[pack].includes(name));
  const come = to[pack].filter((name) => !from[pack].includes(name));
  return gone.length === come.length ? come[gone.indexOf(card)] : undefined;
}

export function withEvenHands(draft: SetUpDraft): SetUpDraft {
  return { ...draft, players: draft.players.map((player) => ({ ...player, cards: null })) };
}

export function withDeck(draft: SetUpDraft, deck: Deck): SetUpDraft {
  const carried = (cards: readonly string[]): string[] =>
    cards.flatMap((card) => renamed(card, draft.deck, deck) ?? []);
  const changed = { ...draft, deck, names: namesOf(deck), faceUp: carried(draft.faceUp), hand: carried(draft.hand) };
  return cardsOf(deck).length === cardsOf(draft.deck).length ? changed : withEvenHands(changed);
}

export function playerNames({ players, me }: SetUpDraft): string[] {
  return players.map(
    ({ id, name }, seat) =>
      tidyName(name) || t(id === me ? companionSetUpWords.me() : companionSetUpWords.player({ number: seat + 1 })),
  );
}

export function mySeat({ players, me }: SetUpDraft): Seat | null {
  return me === null ? null : players.findIndex(({ id }) => id === me);
}

export function layoutOf({ deck, faceUp, faceDown: count }: SetUpDraft): Layout {
  return { deck, faceUp, ...(count && { faceDown: { count, seen: [] } }) };
}

/** Unless told otherwise, the deal began with the first player listed. */
export function handSizes(draft: SetUpDraft): number[] {
  const { players } = draft;
  const dealt = Math.max(0, cardsDealt(layoutOf(draft)));
  return players.map(({ cards }, seat) => cards ?? Math.floor((dealt + players.length - 1 - seat) / players.length));
}

/** `held` is the size of one's own hand, once that is known. */
export function handsOf(draft: SetUpDraft, held = -1): HandSize[] {
  const sizes = draft.unsure ? draft.players.map(({ cards }) => cards) : handSizes(draft);
  return sharedOutKnowing(layoutOf(draft), sizes, mySeat(draft), held);
}

/** What stops the draft from going past its step. */
export function problemIn(draft: SetUpDraft): Message | null {
  const { step, hand } = draft;
  if (step === 0) {
    const typed = typedDeck(draft);
    return typed.ok ? null : reasonOf(typed.refusal);
  }
  if (step === 1) {
    const repeat = repeatIn(playerNames(draft));
    return repeat ? companionSetUpWords.samePlayers({ name: quote(repeat) }) : null;
  }
  const hands = handsOf(draft, hand.length);
  const own = hands[mySeat(draft) ?? -1];
  if (step === 2 || !own || own.cards === hand.length) return handSizeProblem(layoutOf(draft), hands);
  const counts = { picked: hand.length, size: own.cards };
  return own.perhapsMore
    ? companionSetUpWords.wrongUnsureHand({ ...counts, more: own.cards + 1 })
    : companionSetUpWords.wrongHand(counts);
}

export function notesFrom(draft: SetUpDraft): Notes {
  const hands = handsOf(draft, draft.hand.length);
  const me = mySeat(draft);
  return {
    ...layoutOf(draft),
    players: playerNames(draft).map((name, seat) => ({ name, ...at(hands, seat) })),
    me,
    hand: me === null ? [] : draft.hand,
    turns: [],
    facts: [],
    ...(draft.everyoneShows && { everyoneShows: true }),
  };
}
