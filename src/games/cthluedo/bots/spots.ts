import { exitsOf, type Place, roomOf, squareName, squareOf } from '../../../board/board.js';
import { chanceToCover, type Routes, THROWS } from '../../../bots/routes.js';
import { at } from '../../../core/lists.js';

/** The places that one or more throws let a cultist choose between. */
export interface Throw {
  readonly chance: number;
  readonly ends: readonly Spot[];
}

/** Of the many squares on offer, only those on the way to this many of the nearest locations are looked at. */
const DIRECTIONS = 3;

/** A place, as a node of the graph that foresight searches. Other pieces are left out of account. */
export class Spot {
  /** The location's place in the edition, or -1 outside. */
  readonly room: number;
  /** For each location, the chance that one throw reaches it from here. */
  readonly reach: readonly number[];
  /** For each location, the turns that it takes to enter it. */
  readonly turns: readonly number[];
  /** For each location, the fewest steps into it. */
  readonly steps: readonly number[];
  private readonly onward: (Spot | undefined)[];
  private known: readonly Throw[] | undefined;

  constructor(
    private readonly atlas: Atlas,
    private readonly place: Place,
  ) {
    const { routes } = atlas;
    const here = roomOf(place);
    this.room = here === null ? -1 : routes.board.rooms.indexOf(here);
    this.steps = routes.board.rooms.map((room) => routes.steps(place, room));
    this.turns = routes.board.rooms.map((room) => routes.turns(place, room));
    this.onward = this.steps.map(() => undefined);
    this.reach = this.steps.map(chanceToCover);
  }

  get throws(): readonly Throw[] {
    this.known ??= this.surveyThrows();
    return this.known;
  }

  private surveyThrows(): Throw[] {
    const { routes, restless } = this.atlas;
    const others = routes.board.rooms
      .map((room, index) => ({ room, index, steps: at(this.steps, index) }))
      .filter(({ steps }) => steps > 0 && Number.isFinite(steps))
      .sort((one, other) => one.steps - other.steps);
    const throws: { chance: number; ends: Spot[] }[] = [];
    for (const { total, chance } of THROWS) {
      const rooms = others.filter(({ steps }) => steps <= total).map(({ room }) => this.atlas.spot({ room }));
      const ways = restless && rooms.length > 0 ? [] : others.slice(0, DIRECTIONS);
      const squares = ways.map(({ index }) => this.toward(index, total));
      const places = [...rooms, ...squares];
      const ends = places.length > 0 ? [...new Set(places)] : [this];
      const last = throws.at(-1);
      if (last?.ends.length === ends.length && ends.every((end) => last.ends.includes(end))) last.chance += chance;
      else throws.push({ chance, ends });
    }
    return throws;
  }

  /** As near to a location as a throw gets without entering it. From inside, that is its doorstep. */
  toward(room: number, total: number): Spot {
    let spot: Spot = this;
    const steps = room === this.room ? 1 : Math.min(total, (this.steps[room] ?? 0) - 1);
    for (let step = 0; step < steps; step++) spot = spot.onward[room] ?? spot.surveyStep(room);
    return spot;
  }

  private surveyStep(room: number): Spot {
    const { board } = this.atlas.routes;
    const exits = exitsOf(board, this.place).map((cell) => this.atlas.spot({ square: squareName(board, cell) }));
    const next = exits.find(({ steps }) => room === this.room || at(steps, room) < at(this.steps, room)) ?? this;
    this.onward[room] = next;
    return next;
  }
}

/** The spots of one board, made as they are needed. */
class Atlas {
  private readonly rooms = new Map<string, Spot>();
  private readonly outside = new Map<string, Spot>();

  constructor(
    readonly routes: Routes,
    readonly restless: boolean,
  ) {}

  spot(place: Place): Spot {
    const room = roomOf(place);
    const [spots, key] = room === null ? [this.outside, squareOf(place) ?? 'centre'] : [this.rooms, room];
    const spot = spots.get(key) ?? new Spot(this, place);
    spots.set(key, spot);
    return spot;
  }
}

const atlases = { free: new WeakMap<Routes, Atlas>(), restless: new WeakMap<Routes, Atlas>() };

export function atlasOf(routes: Routes, restless: boolean): Atlas {
  const kept = restless ? atlases.restless : atlases.free;
  const atlas = kept.get(routes) ?? new Atlas(routes, restless);
  kept.set(routes, atlas);
  return atlas;
}
