import { roomOf } from '../../board/board.js';
import { at } from '../../core/lists.js';
import { pick } from '../../core/random.js';
import { deckOf } from '../../edition/edition.js';
import type { ClouView } from '../../games/clou/types.js';
import type { Option, SeatMove, SeenEvent } from '../../games/types.js';
import type { Bot, BotSeat } from '../bot.js';
import { best, offered } from '../choose.js';
import { destinationOf, routesOf, turnsLeft, walksAmong } from '../routes.js';

/** Plays like a child with a pencil: ticks off the cards that it is shown, and ignores everyone else's turns. */
export function createEasyClouBot({ setup, seat, random }: BotSeat): Bot {
  const deck = deckOf(setup.edition);
  const routes = routesOf(setup.edition);
  const ticked = new Set<string>();
  /** Cards that it named and nobody could show. */
  const unanswered = new Set<string>();

  function note(event: SeenEvent): void {
    if (event.type === 'showed' && event.to === seat && event.card !== undefined) ticked.add(event.card);
    if (event.type === 'suggested' && event.seat === seat && event.disprover === null) {
      for (const card of event.cards) unanswered.add(card);
    }
  }

  function candidates(pack: readonly string[], view: ClouView): string[] {
    const open = pack.filter((card) => !ticked.has(card) && !view.hand.includes(card));
    const found = open.filter((card) => unanswered.has(card));
    return found.length > 0 ? found : open;
  }

  /** Once the room is known, its own rooms serve as well, since nobody can answer with them. */
  function usefulRooms(view: ClouView): string[] {
    const open = candidates(deck.rooms, view);
    return open.length > 1 ? open : [...open, ...deck.rooms.filter((room) => view.hand.includes(room))];
  }

  function accusation(view: ClouView): SeatMove | undefined {
    const left = [deck.suspects, deck.weapons, deck.rooms].flatMap((pack) => candidates(pack, view));
    if (left.length > 3) return undefined;
    return { by: seat, type: 'accuse', suspect: at(left, 0), weapon: at(left, 1), room: at(left, 2) };
  }

  function suggestion(view: ClouView): SeatMove {
    const [suspect, weapon] = [candidates(deck.suspects, view), candidates(deck.weapons, view)];
    return { by: seat, type: 'suggest', suspect: pick(suspect, random), weapon: pick(weapon, random) };
  }

  function takeTurn(view: ClouView, options: readonly Option[]): SeatMove | undefined {
    const rooms = usefulRooms(view);
    const here = roomOf(view.pieces.find(({ name }) => name === at(view.seats, seat).piece)?.place ?? null);
    const mayStay = view.phase !== 'start' || (here !== null && rooms.includes(here));
    if (offered(options, 'suggest') && mayStay) return suggestion(view);
    const passage = offered(options, 'passage');
    const beyond = here === null ? null : routes.passage(here);
    if (passage && here !== null && beyond !== null) {
      const quickest = Math.min(...rooms.map((room) => routes.turns({ room: here }, room)));
      if (1 + turnsLeft(routes, { room: beyond }, rooms) <= quickest) return passage;
    }
    const walk = best(walksAmong(options), (move) => -turnsLeft(routes, destinationOf(move), rooms), random);
    return walk ?? offered(options, 'roll') ?? passage ?? offered(options, 'end');
  }

  return {
    choose({ view, options, events }) {
      for (const event of events) note(event);
      if (view.game !== 'clou') return null;
      const shows = options.filter((option) => option.type === 'show');
      if (shows.length > 0) return pick(shows, random);
      return (offered(options, 'accuse') && accusation(view)) ?? takeTurn(view, options) ?? null;
    },
  };
}
