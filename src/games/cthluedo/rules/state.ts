import { roomOf } from '../../../board/board.js';
import type { Told } from '../../../core/events.js';
import type { Seat, Step } from '../../../core/game.js';
import { at, replaceAt } from '../../../core/lists.js';
import type { Outcome } from '../../../core/refusal.js';
import type { Layout } from '../../../engine/layout.js';
import type { Rules } from '../../../engine/setup.js';
import { type CthluedoEvent, type CthluedoState, DEFAULT_DAWN, type Hand, type Player } from './types.js';

export type CthluedoStep = Step<CthluedoState, CthluedoEvent>;
export type CthluedoOutcome = Outcome<CthluedoStep>;

/** Carries a step on, keeping the events that led up to it. */
export function andThen(before: CthluedoStep, next: (state: CthluedoState) => CthluedoStep): CthluedoStep {
  const { state, events } = next(before.state);
  return { state, events: [...before.events, ...events] };
}

export function step(state: CthluedoState, ...events: Told<CthluedoEvent>[]): CthluedoStep {
  return { state, events };
}

export function withPlayer(state: CthluedoState, seat: Seat, change: Partial<Player>): CthluedoState {
  return { ...state, players: replaceAt(state.players, seat, { ...at(state.players, seat), ...change }) };
}

export function handOf({ who, how, where, weapon, power }: Player): Hand {
  return { who, how, where, weapon, power };
}

export function isAlive(player: Pick<Player, 'place'>): boolean {
  return player.place !== null;
}

/** The seat that controls a cultist now, or -1 if the cultist is not in play. */
export function seatOf(state: CthluedoState, cultist: string): Seat {
  return state.players.findIndex((player) => player.cultist === cultist);
}

export function seatsWhere(state: CthluedoState, fits: (player: Player, seat: Seat) => boolean): Seat[] {
  return state.players.flatMap((player, seat) => (fits(player, seat) ? [seat] : []));
}

export function locationOf(state: CthluedoState, seat: Seat): string | null {
  return roomOf(at(state.players, seat).place);
}

export function pileAt({ deck }: Layout, state: CthluedoState, room: string): readonly string[] {
  return at(state.piles, deck.rooms.indexOf(room));
}

export function withPile(
  { deck }: Layout,
  state: CthluedoState,
  room: string,
  pile: readonly (string | null)[],
): CthluedoState {
  const cards = pile.filter((card) => card !== null);
  return { ...state, piles: replaceAt(state.piles, deck.rooms.indexOf(room), cards) };
}

/** Puts a seat's cultist in a location, and asks it to take a card if any lies there (T5). */
export function enter(layout: Layout, state: CthluedoState, seat: Seat, room: string): CthluedoState {
  const question = pileAt(layout, state, room).length > 0 ? ({ kind: 'take', room, asked: [seat] } as const) : null;
  return { ...withPlayer(state, seat, { place: { room } }), question };
}

export function dawnOf(rules: Rules): number {
  return rules.dawn ?? DEFAULT_DAWN;
}

/** Which cards a sacrifice must match in a round, besides the Who. */
export function requiredIn(round: number, { impatientGods }: Rules): { how: boolean; where: boolean } {
  return { how: !impatientGods || round <= 2 * impatientGods, where: !impatientGods || round <= impatientGods };
}

/** Alive, or sure to rise. */
export function isInPlay(rules: Rules, player: Player): boolean {
  return rules.revenants === true || isAlive(player);
}

export function hasQuarry(rules: Rules, state: CthluedoState, player: Player): boolean {
  return player.who !== player.cultist && isInPlay(rules, at(state.players, seatOf(state, player.who)));
}
