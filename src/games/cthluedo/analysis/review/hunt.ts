import { roomOf } from '../../../../board/board.js';
import type { Seat } from '../../../../core/game.js';
import { at } from '../../../../core/lists.js';
import type { Setup } from '../../../../engine/setup.js';
import type { Position } from '../../../../record/position.js';
import type { GameEvent } from '../../../registries/types.js';
import { unmatched } from '../../rules/sacrifice.js';
import type { Chant, CthluedoSecrets, CthluedoView, Hand } from '../../rules/types.js';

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

/** What ended a meeting at which one blow would have won. `foiled` is a blow that a Power answered. */
export type LostChance =
  'foiled' | 'killed' | 'forestalled' | 'exchanged' | 'parted' | 'disarmed' | 'misaligned' | 'ended';

/** A hunter in a location with the quarry, short of at most one card, who did not win there and then. */
export interface NearMiss extends Dated {
  readonly seat: Seat;
  readonly hand: Hand;
  readonly room: string;
  /** The card that did not match, or else how the chance was lost. */
  readonly why: 'how' | 'where' | LostChance;
}

/** A chant, and what lay behind it: the sacrifice, the How in the called cultist's hand, or neither. */
export interface Chanted extends Dated, Chant, Pick<Hand, 'how'> {
  readonly kind: 'earnest' | 'fetch' | 'bluff';
}

export interface Hunt {
  /** For each seat, its task at the deal and after each change. */
  readonly tasks: readonly (readonly Task[])[];
  readonly journeys: readonly { readonly weapon: string; readonly stops: readonly Stop[] }[];
  readonly nearMisses: readonly NearMiss[];
  readonly chants: readonly Chanted[];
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

function taskOf({ secrets }: Frame, seat: Seat): Pick<Hand, 'who' | 'how' | 'where'> {
  const { who, how, where } = at(secrets.hands, seat);
  return { who, how, where };
}

function whereabouts({ edition }: Setup, { secrets }: Frame, weapon: string): { seat: Seat } | { room: string } {
  const seat = secrets.hands.findIndex((hand) => hand.weapon === weapon);
  const room = secrets.piles.findIndex((pile) => pile.includes(weapon));
  return seat >= 0 ? { seat } : { room: at(edition.rooms, room).name };
}

interface Meeting {
  readonly room: string;
  readonly quarry: string;
  readonly lacked: 'how' | 'where' | null;
}

function meetingOf({ view, secrets }: Frame, seat: Seat): Meeting | null {
  const { who, how, where, weapon } = at(secrets.hands, seat);
  const room = roomOf(at(view.seats, seat).place);
  const together = view.seats.some(
    (other, index) => index !== seat && other.cultist === who && roomOf(other.place) === room,
  );
  if (room === null || !together) return null;
  const armed = weapon !== null && (weapon === how || !view.required.how);
  const there = room === where || !view.required.where;
  if (!armed && !there) return null;
  return { room, quarry: who, lacked: armed ? (there ? null : 'where') : 'how' };
}

/** What differs between the last frame at which a blow would have won, and the first at which it would not. */
function lostChance(before: Frame, after: Frame, seat: Seat, { room, quarry }: Meeting): LostChance {
  const hunter = at(after.view.seats, seat);
  const victim = after.view.seats.find(({ cultist }) => cultist === quarry)?.place ?? null;
  if (hunter.place === null) return 'killed';
  if (victim === null) return 'forestalled';
  if (hunter.cultist !== at(before.view.seats, seat).cultist) return 'exchanged';
  if (roomOf(hunter.place) !== room || roomOf(victim) !== room) return 'parted';
  return at(after.secrets.hands, seat).weapon === at(before.secrets.hands, seat).weapon ? 'misaligned' : 'disarmed';
}

function nearMissesOf(frames: readonly Frame[], seat: Seat): NearMiss[] {
  const frameAt = (seen: number): Frame => at(frames, seen - 1);
  const isTaking = ({ question }: CthluedoView): boolean => question?.kind === 'take' && question.asked.includes(seat);
  // While a hunter is still asked to take a card, a meeting has not yet come to anything.
  const spells = changes(frames, (frame) => ({ meeting: isTaking(frame.view) ? null : meetingOf(frame, seat) }));
  return spells.flatMap(({ meeting, seen: from }, index) => {
    if (!meeting) return [];
    const miss = (why: NearMiss['why'], { seen, round, secrets } = frameAt(from)): NearMiss => {
      return { seat, hand: at(secrets.hands, seat), room: meeting.room, why, seen, round };
    };
    if (meeting.lacked) return miss(meeting.lacked);
    const until = spells[index + 1]?.seen;
    if (until === undefined) return frames.at(-1)?.view.ending ? miss('ended') : [];
    const [before, after] = [frameAt(until - 1), frameAt(until)];
    if (after.events.some((event) => event.type === 'killed' && event.wins && event.seat === seat)) return [];
    const struck = before.view.turn === seat && before.view.attacked === meeting.quarry;
    return struck ? miss('foiled', before) : miss(lostChance(before, after, seat, meeting));
  });
}

function chantsOf(frames: readonly Frame[]): Chanted[] {
  return frames.flatMap(({ events, seen, view: { required } }, index) =>
    events
      .filter((event) => event.type === 'chanted')
      .map(({ seat, cultist, room }): Chanted => {
        // A chant ends the turn, and maybe the round.
        const { view, secrets, round } = at(frames, index - 1);
        const hand = at(secrets.hands, seat);
        const { weapon } = at(
          secrets.hands,
          view.seats.findIndex((each) => each.cultist === cultist),
        );
        const wins = hand.weapon !== null && unmatched(hand, cultist, room, required).length === 0;
        return {
          seen,
          round,
          seat,
          cultist,
          room,
          how: hand.how,
          kind: wins ? 'earnest' : weapon === hand.how ? 'fetch' : 'bluff',
        };
      }),
  );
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
    chants: chantsOf(frames),
    nearMisses: seats.flatMap((seat) => nearMissesOf(frames, seat)).sort((one, other) => one.seen - other.seen),
  };
}
