import type { Seat } from '../../../core/game.js';
import type { SeenEvent, View } from '../../../games/registries/types.js';
import type { Mirror } from '../../../protocol/mirror.js';
import type { Snapshot } from '../../../record/snapshot.js';

/** What a device that several people share must ask of them next. */
export type Errand =
  /** A seat has been told a secret that it has not looked at. */
  | { readonly kind: 'news'; readonly seat: Seat }
  | { readonly kind: 'show'; readonly seat: Seat }
  | { readonly kind: 'question'; readonly seats: readonly Seat[] };

type Views = Mirror['views'];

function tellsSecret(event: SeenEvent, seat: Seat): boolean {
  switch (event.type) {
    case 'showed':
      return event.to === seat;
    case 'sawSolution':
      return true;
    case 'took':
    case 'glimpsed':
    case 'decreed':
      return event.seat === seat;
    case 'stole':
    case 'misaligned':
    case 'exchanged':
      return event.seat === seat || event.other === seat;
    default:
      return false;
  }
}

/** Everyone knows that these events befell the seat, so calling it to look gives nothing away. */
export function secretsSince(views: Views, seat: Seat, seen: number): SeenEvent[] {
  return views.get(seat)?.events.filter((event) => event.seen > seen && tellsSecret(event, seat)) ?? [];
}

export function isAnsweredInPrivate(view: View): boolean {
  return view.game === 'clou' ? view.phase === 'show' : view.question !== null && view.question.kind !== 'take';
}

/** `lookedAt` gives the number of moves made when a seat last saw its own view. */
export function nextErrand(views: Views, seats: readonly Seat[], lookedAt: (seat: Seat) => number): Errand | null {
  const open = views.get('public');
  if (!open || open.result) return null;
  const told = seats.find((seat) => secretsSince(views, seat, lookedAt(seat)).length > 0);
  if (told !== undefined) return { kind: 'news', seat: told };
  const asked = seats.filter((seat) => open.waiting.includes(seat));
  const [seat] = asked;
  if (seat === undefined || !isAnsweredInPrivate(open.view)) return null;
  return open.view.game === 'clou' ? { kind: 'show', seat } : { kind: 'question', seats: asked };
}

/** The public view, with those of the awaited seat's options that anyone could work out from it. */
export function inTheOpen(views: Views, seats: readonly Seat[]): Snapshot | undefined {
  const open = views.get('public');
  const seat = seats.find((candidate) => open?.waiting.includes(candidate));
  if (!open || seat === undefined || isAnsweredInPrivate(open.view)) return open;
  const options = views.get(seat)?.options.filter(({ type }) => type !== 'power') ?? [];
  return { ...open, options };
}
