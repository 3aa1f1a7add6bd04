import { useEffect, useMemo, useState } from 'react';
import type { Seat } from '../../../core/game.js';
import type { SeenEvent } from '../../../games/registries/types.js';
import type { Mirror } from '../../../protocol/mirror.js';
import type { Snapshot } from '../../../record/snapshot.js';
import type { GameRoom } from '../../features/game/game-room.js';
import { keepLooks, looksAt } from './looks.js';
import { type Errand, inTheOpen, nextErrand, secretsSince } from './shared-device.js';

/** One person's look behind the curtain. Both moments are numbers of moves. */
interface Look {
  readonly seat: Seat;
  /** Secrets after this are news to them. */
  readonly since: number;
  /** When they last moved during this look. */
  readonly moved: number | null;
}

/** Whose eyes this device serves. */
export interface Device {
  readonly shared: boolean;
  /** The seats that people here are playing: not those handed to a bot. */
  readonly playing: readonly Seat[];
  /** Whose secrets are on the screen. */
  readonly viewer: Seat | null;
  readonly snapshot: Snapshot | undefined;
  readonly errand: Errand | null;
  /** What the viewer of a shared device has been told in private since their last look. */
  readonly news: readonly SeenEvent[];
  /** Other people here whom the game is waiting for, while it is not waiting for the viewer. */
  readonly wanted: readonly Seat[];
  /** People who share this device and have yet to look at what they were dealt. */
  readonly unacquainted: readonly Seat[];
  /** The one seat left on a device that was shared. Whoever holds the device may not be that person. */
  readonly heir: Seat | null;
  lift(seat: Seat): void;
  lower(): void;
  /** Counts a seat's news as read. */
  skip(seat: Seat): void;
  /** The viewer is making a move. */
  moving(): void;
}

function playingSeats({ own, info }: Pick<Mirror, 'own' | 'info'>): Seat[] {
  return own.map(({ seat }) => seat).filter((seat) => !info.players[seat]?.standIn);
}

export function useDevice(game: GameRoom, table: string, { own, info, views }: Mirror): Device {
  const open = views.get('public');
  const seen = [...views.values()][0]?.seen ?? 0;
  const [looks, setLooks] = useState(() => looksAt(table));
  const [look, setLook] = useState<Look | null>(null);
  const playing = useMemo(() => playingSeats({ own, info }), [own, info]);
  const shared = own.length > 1;
  if (shared && !looks) setLooks({ since: seen, latest: [] });
  // The big screen may be a tab of a shared device's browser, and must not write over what the players' tab keeps.
  const seated = own.length > 0;
  useEffect(() => {
    if (seated) keepLooks(table, looks);
  }, [table, looks, seated]);
  const looked = new Map(looks?.latest);
  const lookedAt = (seat: Seat): number => looked.get(seat) ?? looks?.since ?? seen;
  const skip = (seat: Seat): void => setLooks(looks && { ...looks, latest: [...new Map(looked).set(seat, seen)] });
  const lower = (): void => {
    if (look) skip(look.seat);
    setLook(null);
  };

  const waiting = look && open && !open.waiting.includes(look.seat) ? open.waiting : [];
  const wanted = playing.filter((seat) => waiting.includes(seat));
  const others = playing.filter((seat) => seat !== look?.seat);
  const neededElsewhere = wanted.length > 0 || nextErrand(game, views, others, lookedAt)?.kind === 'news';
  // Someone who has made their move, and has nothing new to read, need not also say that they are done.
  const done = look?.moved != null && neededElsewhere && secretsSince(game, views, look.seat, look.moved).length === 0;
  const ended = look !== null && (done || !shared || !views.has(look.seat) || info.stage === 'over');
  if (ended) lower();

  const viewer = shared ? (look && !ended ? look.seat : null) : (own[0]?.seat ?? null);
  const snapshot = useMemo(() => {
    const whole = viewer === null ? inTheOpen(game, views, playing) : views.get(viewer);
    return whole && viewer !== null && !playing.includes(viewer) ? { ...whole, options: [] } : whole;
  }, [game, views, viewer, playing]);

  return {
    shared,
    playing,
    viewer,
    snapshot,
    errand: shared && viewer === null ? nextErrand(game, views, playing, lookedAt) : null,
    news: look ? secretsSince(game, views, look.seat, look.moved ?? look.since) : [],
    wanted,
    unacquainted: shared ? playing.filter((seat) => !looked.has(seat)) : [],
    heir: looks && !shared && info.stage !== 'over' ? viewer : null,
    lift: (seat) => (shared ? setLook({ seat, since: lookedAt(seat), moved: null }) : setLooks(null)),
    lower,
    skip,
    moving: () => setLook((current) => current && { ...current, moved: seen }),
  };
}
