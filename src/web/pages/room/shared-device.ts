import type { Seat } from '../../../core/game.js';
import type { SeenEvent } from '../../../games/registries/types.js';
import type { Mirror } from '../../../protocol/mirror.js';
import type { Snapshot } from '../../../record/snapshot.js';
import type { GameRoom } from '../../features/game/game-room.js';

/** What a device that several people share must ask of them next. */
export type Errand =
  /** A seat has been told a secret that it has not looked at. */
  | { readonly kind: 'news'; readonly seat: Seat }
  | { readonly kind: 'show'; readonly seat: Seat }
  | { readonly kind: 'question'; readonly seats: readonly Seat[] };

type Views = Mirror['views'];

/** Everyone knows that these events befell the seat, so calling it to look gives nothing away. */
export function secretsSince(game: GameRoom, views: Views, seat: Seat, seen: number): SeenEvent[] {
  return views.get(seat)?.events.filter((event) => event.seen > seen && game.tellsSecret(event, seat)) ?? [];
}

/** `lookedAt` gives the number of moves made when a seat last saw its own view. */
export function nextErrand(
  game: GameRoom,
  views: Views,
  seats: readonly Seat[],
  lookedAt: (seat: Seat) => number,
): Errand | null {
  const open = views.get('public');
  if (!open || open.result) return null;
  const told = seats.find((seat) => secretsSince(game, views, seat, lookedAt(seat)).length > 0);
  if (told !== undefined) return { kind: 'news', seat: told };
  const asked = seats.filter((seat) => open.waiting.includes(seat));
  const [seat] = asked;
  const kind = game.privateAnswer(open.view);
  if (seat === undefined || !kind) return null;
  return kind === 'show' ? { kind, seat } : { kind, seats: asked };
}

/** The public view, with those of the awaited seat's options that anyone could work out from it. */
export function inTheOpen(game: GameRoom, views: Views, seats: readonly Seat[]): Snapshot | undefined {
  const open = views.get('public');
  const seat = seats.find((candidate) => open?.waiting.includes(candidate));
  if (!open || seat === undefined || game.privateAnswer(open.view)) return open;
  const options = views.get(seat)?.options.filter((option) => !game.isSecretOption?.(option)) ?? [];
  return { ...open, options };
}
