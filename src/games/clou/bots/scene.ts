import { type Place, roomOf } from '../../../board/board.js';
import type { BotSeat } from '../../../bots/bot.js';
import { offered } from '../../../bots/choose.js';
import { chanceToCover, destinationOf, type Routes, routesOf, walksAmong } from '../../../bots/routes.js';
import type { Seat } from '../../../core/game.js';
import { at } from '../../../core/lists.js';
import type { Option } from '../../registries/types.js';
import type { ClouView } from '../rules/types.js';
import type { Scene } from './detective.js';

export function placeOf(view: ClouView, seat: Seat): Place | null {
  return view.pieces.find(({ name }) => name === at(view.seats, seat).piece)?.place ?? null;
}

export function roomsWithin(routes: Routes, from: Place, steps: number): string[] {
  return routes.board.rooms.filter((room) => room !== roomOf(from) && routes.steps(from, room) <= steps);
}

/** `names` has the deck's cards, by number. */
export function sceneOf(
  { setup, seat }: BotSeat,
  names: readonly string[],
  view: ClouView,
  options: readonly Option[],
): Scene {
  const routes = routesOf(setup.edition);
  const { noBoard, suggestWhenSummoned } = setup.rules;
  const standing = noBoard ? routes.board.rooms : [roomOf(placeOf(view, seat))];
  const rooms = offered(options, 'suggest') ? standing : walksAmong(options).map((walk) => roomOf(destinationOf(walk)));
  const undecided = offered(options, 'roll') ?? offered(options, 'passage');
  return {
    round: view.round,
    inReach: undecided ? null : rooms.flatMap((room) => (room === null ? [] : names.indexOf(room))),
    reaches(rival, card) {
      const [from, room] = [placeOf(view, rival), at(names, card)];
      if (from === null) return 1;
      const here = roomOf(from);
      if (here === room) return Number(Boolean(suggestWhenSummoned) && at(view.seats, rival).summoned);
      return here !== null && routes.passage(here) === room ? 1 : chanceToCover(routes.steps(from, room));
    },
  };
}
