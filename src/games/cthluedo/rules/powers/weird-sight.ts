import { type Told, tellOnly } from '../../../../core/events.js';
import type { Seat } from '../../../../core/game.js';
import { at } from '../../../../core/lists.js';
import type { Layout } from '../../../../engine/layout.js';
import { against } from '../../../../engine/objection.js';
import { player } from '../../../../engine/players.js';
import { card, list, sentences } from '../../../../i18n/message.js';
import { pileAt, seatOf, step } from '../state.js';
import type { CthluedoState, Slot } from '../types.js';
import { slotWords } from '../words.js';
import type { PowerRules } from './power.js';
import { weirdSightWords } from './words.js';

/** Only `seat` gets `card`. */
export type Glimpsed = {
  readonly type: 'glimpsed';
  readonly seat: Seat;
  readonly other: Seat;
  readonly slot: Slot;
  readonly card?: string;
};

/** Only `seat` gets `piles`: the cards of each of `rooms`, in order. */
export type Scried = {
  readonly type: 'scried';
  readonly seat: Seat;
  readonly rooms: readonly string[];
  readonly piles?: readonly (readonly string[])[];
};

export function glimpse(state: CthluedoState, seat: Seat, other: Seat, slot: Slot): Told<Glimpsed> {
  const seen = at(state.players, other)[slot];
  if (seen === null) throw new Error('There is no card to look at');
  const glimpsed: Glimpsed = { type: 'glimpsed', seat, other, slot };
  return tellOnly([seat], { ...glimpsed, card: seen }, glimpsed);
}

export function seePiles(layout: Layout, state: CthluedoState, seat: Seat, rooms: readonly string[]): Told<Scried> {
  const scried: Scried = { type: 'scried', seat, rooms };
  return tellOnly([seat], { ...scried, piles: rooms.map((room) => pileAt(layout, state, room)) }, scried);
}

export const WEIRD_SIGHT: PowerRules<'cultist' | 'card', Glimpsed | Scried> = {
  targets: ['cultist', 'card'],
  answers: 'react',
  changedBy: 'scrying',
  objection(state, { cultist, card: slot }) {
    if (at(state.players, seatOf(state, cultist))[slot] !== null) return null;
    return against('T8', weirdSightWords.nothingToSee({ cultist: card(cultist), slot: slotWords[slot]() }));
  },
  takeEffect(layout, state, { by: seat, cultist, card: slot }) {
    const stocked = layout.deck.rooms.filter((room) => layout.rules.scrying && pileAt(layout, state, room).length > 0);
    const piles = stocked.length > 0 ? [seePiles(layout, state, seat, stocked)] : [];
    return step(state, glimpse(state, seat, seatOf(state, cultist), slot), ...piles);
  },
  words: weirdSightWords,
  tell: {
    scried(setup, { seat, rooms, piles }) {
      const who = player(setup, seat);
      if (!piles) return weirdSightWords.scried({ who, rooms: list(rooms.map(card)) });
      return sentences(
        ...rooms.map((room, index) =>
          weirdSightWords.scriedThis({ who, room: card(room), weapons: list(at(piles, index).map(card)) }),
        ),
      );
    },
    glimpsed(setup, { seat, other, slot, card: seen }) {
      const values = { who: player(setup, seat), rival: player(setup, other), slot: slotWords[slot]() };
      return seen === undefined
        ? weirdSightWords.saw(values)
        : weirdSightWords.sawThis({ ...values, card: card(seen) });
    },
  },
};
