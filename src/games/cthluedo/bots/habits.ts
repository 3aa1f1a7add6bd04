import { type Place, roomOf } from '../../../board/board.js';
import type { Routes } from '../../../bots/routes.js';
import type { Seat } from '../../../core/game.js';
import { at } from '../../../core/lists.js';
import type { Setup } from '../../../engine/setup.js';
import type { GameEvent } from '../../registries/types.js';
import type { PowerMove } from '../rules/types.js';

/** What a seat's conduct hints at. None of it is certain: a player may bluff. */
export interface Habits {
  /** The odds, for against, that the Weapon in its hand is its How. */
  readyOdds: number;
  /** How much likelier than at the deal each cultist is to be its Who; 1 if absent. */
  who: Map<string, number>;
  /** The same for each location of the edition, as its Where. */
  where: number[];
  /** What it did on the turns when it could attack only cultists who had given no cause for fear. */
  readonly unprovoked: Conduct;
  readonly provoked: Conduct;
}

export interface Conduct {
  openings: number;
  attacks: number;
}

interface Body {
  cultist: string;
  place: Place | null;
  armed: boolean;
}

/** How much likelier each act is from a player of whom the hint is true. */
const HINTS = {
  keptWeapon: 15,
  turnWithoutTaking: 1.8,
  attackedIt: 4,
  summonedIt: 6,
  sparedIt: 0.05,
  choseLocation: 5,
  enteredLocation: 2,
} as const;

const MOST_READY_ODDS = 30;

export function chanceReady({ readyOdds }: Habits): number {
  return readyOdds / (1 + readyOdds);
}

/** Whether anyone watching would fear the seat: it seems to have its Weapon, or has used one. */
export function looksDangerous(habits: Habits): boolean {
  return chanceReady(habits) > 0.6 || habits.unprovoked.attacks + habits.provoked.attacks > 0;
}

/** Reads public conduct alone, one event at a time, so it does not matter how the events are batched. */
export class HabitWatcher {
  readonly habits: readonly Habits[];
  private readonly bodies: Body[];
  private readonly cardsTried: number[];
  private turn = { seat: -1, took: false, attacked: false, provoked: false, met: [] as Seat[] };
  private whereMatters = true;

  constructor(
    setup: Setup,
    private readonly routes: Routes,
  ) {
    const { rooms } = routes.board;
    this.bodies = setup.seats.map(({ piece }) => ({ cultist: piece, place: 'centre', armed: false }));
    this.cardsTried = setup.seats.map(() => 0);
    this.habits = setup.seats.map(() => ({
      readyOdds: 0,
      who: new Map(),
      where: rooms.map(() => 1),
      unprovoked: { openings: 0, attacks: 0 },
      provoked: { openings: 0, attacks: 0 },
    }));
  }

  watch(event: GameEvent): void {
    this.followBodies(event);
    this.drawHints(event);
    const company = this.companyOfArmed(this.turn.seat);
    if (company.length === 0) return;
    this.turn.met = company;
    this.turn.provoked ||= company.some((seat) => looksDangerous(at(this.habits, seat)));
  }

  private followBodies(event: GameEvent): void {
    const { bodies } = this;
    if (event.type === 'moved') at(bodies, event.seat).place = event.to;
    else if (event.type === 'transported') at(bodies, event.seat).place = { room: event.room };
    else if (event.type === 'rose') at(bodies, event.seat).place = event.room ? { room: event.room } : 'centre';
    else if (event.type === 'took') this.arm(event.seat);
    else if (event.type === 'stole') {
      this.arm(event.seat);
      this.disarm(event.other);
    } else if (event.type === 'killed') {
      at(bodies, event.victim).place = null;
      for (const seat of [event.seat, event.victim]) this.disarm(seat);
    } else if (event.type === 'exchanged') {
      [bodies[event.seat], bodies[event.other]] = [at(bodies, event.other), at(bodies, event.seat)];
      for (const seat of [event.seat, event.other]) if (at(bodies, seat).armed) this.arm(seat);
    }
  }

  private drawHints(event: GameEvent): void {
    switch (event.type) {
      case 'turn':
        this.closeTurn();
        this.turn = { seat: event.seat, took: false, attacked: false, provoked: false, met: [] };
        break;
      case 'passed':
        if (event.question === 'take') this.strengthenReady(event.seat, HINTS.keptWeapon);
        break;
      case 'moved':
        this.noteHaunt(event.seat, event.to);
        break;
      case 'attacked':
        this.turn.attacked = true;
        this.weighWho(event.seat, event.cultist, HINTS.attackedIt);
        break;
      case 'announced':
        this.notePower(event.move);
        break;
      case 'chanted':
        this.notePlot(event.seat, event.room, [event.cultist]);
        break;
      case 'misaligned': {
        const [one, other] = [at(this.habits, event.seat), at(this.habits, event.other)];
        [one.where, other.where] = [other.where, one.where];
        break;
      }
      case 'decreed':
        at(this.habits, event.seat).who.clear();
        break;
      case 'relaxed':
        this.whereMatters = false;
        break;
    }
  }

  /** A searcher tries each card once, so every new one is likelier to be the last. */
  private arm(seat: Seat): void {
    at(this.bodies, seat).armed = true;
    at(this.habits, seat).readyOdds = 1 / Math.max(2, this.routes.board.rooms.length - 1 - at(this.cardsTried, seat));
    this.cardsTried[seat] = at(this.cardsTried, seat) + 1;
    if (seat === this.turn.seat) this.turn.took = true;
  }

  private disarm(seat: Seat): void {
    at(this.bodies, seat).armed = false;
    at(this.habits, seat).readyOdds = 0;
  }

  private companyOfArmed(seat: Seat): Seat[] {
    const body = this.bodies[seat];
    const room = body?.armed ? roomOf(body.place) : null;
    if (room === null) return [];
    return [...this.bodies.keys()].filter((other) => other !== seat && roomOf(at(this.bodies, other).place) === room);
  }

  private closeTurn(): void {
    const { seat, took, attacked, provoked, met } = this.turn;
    const habits = this.habits[seat];
    if (!habits) return;
    if (!took) this.strengthenReady(seat, HINTS.turnWithoutTaking);
    const conduct = provoked ? habits.provoked : habits.unprovoked;
    if (attacked) conduct.attacks++;
    if (met.length > 0) conduct.openings++;
    if (attacked || this.whereMatters) return;
    const spared = 1 - chanceReady(habits) * (1 - HINTS.sparedIt);
    for (const other of met) this.weighWho(seat, at(this.bodies, other).cultist, spared);
  }

  private strengthenReady(seat: Seat, factor: number): void {
    const habits = at(this.habits, seat);
    habits.readyOdds = Math.min(MOST_READY_ODDS, habits.readyOdds * factor);
  }

  private weighWho(seat: Seat, cultist: string, factor: number): void {
    const { who } = at(this.habits, seat);
    who.set(cultist, (who.get(cultist) ?? 1) * factor);
  }

  /** A hunter who has its Weapon hangs about its Where. */
  private noteHaunt(seat: Seat, place: Place): void {
    const habits = at(this.habits, seat);
    const ready = chanceReady(habits);
    if (ready < 0.5 || !this.whereMatters) return;
    const weights = this.routes.board.rooms.map((room, index) => {
      const nearness = room === roomOf(place) ? HINTS.enteredLocation : 1.5 / this.routes.turns(place, room);
      return at(habits.where, index) * (1 - ready + ready * nearness);
    });
    const most = Math.max(...weights);
    habits.where = weights.map((weight) => weight / most);
  }

  /** A Power spent to bring two cultists together on one's own turn gives away both the quarry and the altar. */
  private notePower(move: PowerMove): void {
    if (move.by !== this.turn.seat || !('room' in move)) return;
    const company = this.bodies.filter(({ place }) => roomOf(place) === move.room);
    const meets = move.power === 'Fold Space' ? company.length > 0 : company.includes(at(this.bodies, move.by));
    if (!meets) return;
    this.notePlot(
      move.by,
      move.room,
      ('cultist' in move ? [move] : company).map(({ cultist }) => cultist),
    );
  }

  private notePlot(seat: Seat, room: string, victims: readonly string[]): void {
    const { where } = at(this.habits, seat);
    const index = this.routes.board.rooms.indexOf(room);
    where[index] = at(where, index) * HINTS.choseLocation;
    this.strengthenReady(seat, HINTS.keptWeapon);
    for (const cultist of victims) this.weighWho(seat, cultist, HINTS.summonedIt);
  }
}
