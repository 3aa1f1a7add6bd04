import { roomOf } from '../../../../board/board.js';
import type { Seat } from '../../../../core/game.js';
import { at } from '../../../../core/lists.js';
import type { Setup } from '../../../../engine/setup.js';
import type { Position } from '../../../../record/position.js';
import type { GameEvent } from '../../../registries/types.js';
import type { CthluedoSecrets, CthluedoView, Hand } from '../../rules/types.js';

interface Dated {
  readonly seen: number;
  readonly round: number;
}

export interface Task extends Dated, Pick<Hand, 'who' | 'how' | 'where'> {
  /** The hunter's own body. */
  readonly cultist: string;
}

/** Somewhere that a Weapon came to be: a seat's hand, or a location's pile. */
export type Stop = Dated & ({ readonly seat: Seat } | { readonly room: string });

/** A hunter in a location with the quarry, short of at most one card, who did not win there and then. */
export interface NearMiss extends Dated {
  readonly seat: Seat;
  readonly task: Pick<Hand, 'who' | 'how' | 'where'>;
  readonly room: string;
  readonly weapon: string | null;
  /** `chance`: all was in place, but no attack was made. `foiled`: it was made, and lapsed. */
  readonly lacked: 'how' | 'where' | 'chance' | 'foiled';
}

export interface Hunt {
  /** For each seat, its task at the deal and after each change. */
  readonly tasks: readonly (readonly Task[])[];
  readonly journeys: readonly { readonly weapon: string; readonly stops: readonly Stop[] }[];
  readonly nearMisses: readonly NearMiss[];
}

interface Frame extends Dated {
  readonly view: CthluedoView;
  readonly secrets: CthluedoSecrets;
  readonly events: readonly GameEvent[];
}

function framesOf(positions: readonly Position[]): Frame[] {
  return positions.flatMap((position) => {
    const [view, secrets] = [position.view('public'), position.secrets()];
    if (view.game !== 'cthluedo' || !secrets || !('piles' in secrets)) return [];
    const events = position.told.map((told) => told.event);
    return { seen: position.seen, round: Math.max(1, view.round), view, secrets, events };
  });
}

/** What `describe` says of the first frame, and of each at which that changes. */
function changes<T extends object>(frames: readonly Frame[], describe: (frame: Frame) => T): (T & Dated)[] {
  let last = '';
  return frames.flatMap((frame) => {
    const now = describe(frame);
    const key = JSON.stringify(now);
    if (key === last) return [];
    last = key;
    return [{ ...now, seen: frame.seen, round: frame.round }];
  });
}

function taskOf({ secrets }: Frame, seat: Seat): NearMiss['task'] {
  const { who, how, where } = at(secrets.hands, seat);
  return { who, how, where };
}

function whereabouts({ edition }: Setup, { secrets }: Frame, weapon: string): { seat: Seat } | { room: string } {
  const seat = secrets.hands.findIndex((hand) => hand.weapon === weapon);
  const room = secrets.piles.findIndex((pile) => pile.includes(weapon));
  return seat >= 0 ? { seat } : { room: at(edition.rooms, room).name };
}

function closeCall(frame: Frame, seat: Seat): Omit<NearMiss, keyof Dated> | null {
  const { view, secrets } = frame;
  const { who, how, where, weapon } = at(secrets.hands, seat);
  const room = roomOf(at(view.seats, seat).place);
  const together = view.seats.some(
    (other, index) => index !== seat && other.cultist === who && roomOf(other.place) === room,
  );
  if (room === null || !together) return null;
  const armed = weapon !== null && (weapon === how || !view.required.how);
  const there = room === where || !view.required.where;
  if (!armed && !there) return null;
  const lacked = armed ? (there ? 'chance' : 'where') : 'how';
  return { seat, task: taskOf(frame, seat), room, weapon, lacked };
}

function nearMissesOf(frames: readonly Frame[], seat: Seat): NearMiss[] {
  // While a hunter is still asked to take a card, the meeting has not yet come to anything.
  const settled = frames.filter(({ view }) => view.question?.kind !== 'take' || !view.question.asked.includes(seat));
  const spells = changes(settled, (frame) => ({ call: closeCall(frame, seat) }));
  return spells.flatMap(({ call, seen, round }, index) => {
    if (!call) return [];
    if (call.lacked !== 'chance') return { ...call, seen, round };
    const until = spells[index + 1]?.seen;
    if (until === undefined) return frames.at(-1)?.view.ending ? { ...call, seen, round } : [];
    const events = frames.slice(seen - 1, until).flatMap((frame) => frame.events);
    if (events.some((event) => event.type === 'ended' && event.winner === seat)) return [];
    const struck = events.some(
      (event) => event.type === 'attacked' && event.seat === seat && event.cultist === call.task.who,
    );
    return { ...call, seen, round, lacked: struck ? 'foiled' : 'chance' };
  });
}

/** The story of a game of Cthluedo, with every card face up. It needs at least the deal. */
export function huntOf(positions: readonly Position[]): Hunt {
  const { setup } = at(positions, 0);
  const frames = framesOf(positions);
  const seats = [...setup.seats.keys()];
  return {
    tasks: seats.map((seat) =>
      changes(frames, (frame) => ({ ...taskOf(frame, seat), cultist: at(frame.view.seats, seat).cultist })),
    ),
    journeys: setup.edition.weapons.map(({ name: weapon }) => ({
      weapon,
      stops: changes(frames, (frame) => whereabouts(setup, frame, weapon)),
    })),
    nearMisses: seats.flatMap((seat) => nearMissesOf(frames, seat)).sort((one, other) => one.seen - other.seen),
  };
}
