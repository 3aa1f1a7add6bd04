import { type Place, roomOf } from '../../../../board/board.js';
import type { Routes } from '../../../../bots/routes.js';
import type { Seat } from '../../../../core/game.js';
import { at } from '../../../../core/lists.js';
import type { Setup } from '../../../../engine/setup.js';
import type { GameEvent } from '../../../registries/types.js';
import { POWERS, type Power } from '../../rules/types.js';
import { isGuard } from '../suspicions.js';

/** What a seat would be after if one card were its How, and how well that fits what it has done. */
interface Theory {
  weight: number;
  /** A weight for each cultist, in the order of the deal. */
  who: number[];
  /** A weight for each location. */
  where: number[];
}

interface Body {
  /** Its place in the order of the deal. */
  readonly cultist: number;
  place: Place | null;
  card: number | null;
  /** A weight for each of `POWERS`. */
  readonly powers: number[];
}

interface Suspect {
  /** The lobby says that it is a bot of the two lowest levels. */
  readonly isNovice: boolean;
  body: Body;
  /** A bit for each card that it has been shown. */
  seen: number;
  /** A bit for each seat whose Who it has been shown. */
  read: number;
  /** One for each card. */
  readonly theories: readonly Theory[];
}

/** How much likelier each act is if the theory is true. None is proof, since a player may bluff or blunder. */
const FITS = {
  kept: 25,
  gaveUp: 0.02,
  struckWith: 0.3,
  soughtOut: 5,
  lookedElsewhere: 0.15,
  lookedAtRival: 15,
  stayedOut: 8,
  chantedWith: 12,
  chantedFor: 60,
  /** For each turn that a walk wasted, once the Where is due. */
  strayed: 0.03,
  /** Of a Power that was not played when it would have helped. */
  heldBack: 0.05,
} as const;

function scale(weights: number[], index: number, factor: number): void {
  weights[index] = at(weights, index) * factor;
}

/**
 * Follows the Weapons face down, each known by the location that it began in, and weighs every one as each seat's How.
 * All of it is public: anyone can see who looked at a card, and who then kept it or went after it.
 */
export class Trail {
  readonly piles: number[][];
  readonly suspects: readonly Suspect[];
  private readonly rooms: readonly string[];
  private readonly cultists: readonly string[];
  private readonly moonrise: number;
  private round = 1;
  private thrown = 0;

  constructor(
    { seats, rules }: Setup,
    private readonly routes: Routes,
  ) {
    this.rooms = routes.board.rooms;
    this.cultists = seats.map(({ piece }) => piece);
    this.moonrise = rules.chanting ?? 0;
    this.piles = this.rooms.map((_, card) => [card]);
    this.suspects = seats.map(({ bot }, cultist) => ({
      isNovice: bot === 'gentle' || bot === 'easy',
      body: { cultist, place: 'centre', card: null, powers: POWERS.map(() => 1) },
      seen: 0,
      read: 0,
      theories: this.rooms.map(() => ({ weight: 1, who: seats.map(() => 1), where: this.rooms.map(() => 1) })),
    }));
  }

  cultistNumber(cultist: string): number {
    return this.cultists.indexOf(cultist);
  }

  watch(event: GameEvent): void {
    if (event.type === 'turn') this.round = event.round;
    if (event.type === 'threw') this.thrown = event.dice.reduce((sum, die) => sum + die, 0);
    if (!('seat' in event)) return;
    const suspect = at(this.suspects, event.seat);
    this.weigh(suspect, event);
    this.follow(suspect, event);
  }

  private weigh(suspect: Suspect, event: GameEvent): void {
    const { body, seen, theories } = suspect;
    const isSeen = (card: number): boolean => (seen & (1 << card)) !== 0;
    const favour = (card: number | null, factor: number): void => {
      if (card !== null) at(theories, card).weight *= factor;
    };
    const favourSeen = (factor: number): void => {
      for (const card of theories.keys()) if (isSeen(card)) favour(card, factor);
    };
    switch (event.type) {
      case 'passed':
        if (event.question === 'take') favour(body.card, FITS.kept);
        break;
      case 'took': {
        const pile = this.pileIn(event.room);
        const isSpoil = this.suspects.some((other) => other.body.place === null) && body.card === null;
        if (isSpoil) break;
        favour(body.card, FITS.gaveUp);
        for (const [index, card] of pile.entries()) {
          if (isSeen(card) && index !== event.index) favour(card, FITS.gaveUp);
          else if (isSeen(card) && pile.length > 1) favour(card, FITS.soughtOut);
        }
        break;
      }
      case 'scried':
        favourSeen(FITS.lookedElsewhere);
        break;
      case 'glimpsed':
        if (event.slot === 'who') favourSeen(FITS.lookedAtRival);
        break;
      case 'moved':
        this.weighWalk(suspect, event.to);
        break;
      case 'killed':
        favour(body.card, FITS.struckWith);
        this.doubt(at(this.suspects, event.victim), isGuard);
        break;
      case 'chanted': {
        const called = this.cultistNumber(event.cultist);
        const fetched = this.suspects.find((other) => other.body.cultist === called)?.body.card ?? null;
        if (fetched !== null && isSeen(fetched)) favour(fetched, FITS.chantedWith);
        if (body.card === null) break;
        const { who, where } = at(theories, body.card);
        const room = this.rooms.indexOf(event.room);
        favour(body.card, FITS.chantedWith * Math.min(1, 2 * shareOf(where, room)));
        scale(who, called, FITS.chantedFor);
        scale(where, room, FITS.chantedFor * 2);
        break;
      }
      case 'stole':
        favour(at(this.suspects, event.other).body.card, FITS.soughtOut);
        break;
      case 'misaligned':
        this.swapWheres(suspect, at(this.suspects, event.other));
        break;
      case 'decreed':
        for (const { who } of theories) who.fill(1);
        break;
    }
  }

  /** A searcher enters what it can. One that has its How keeps to the street, and then makes for its Where. */
  private weighWalk(suspect: Suspect, to: Place): void {
    const { routes, rooms, thrown } = this;
    const { place: from, card } = suspect.body;
    this.doubt(suspect, (power) => power === 'Weird Sight');
    if (from === null || card === null) return;
    const theory = at(suspect.theories, card);
    const open = rooms.filter((room) => room !== roomOf(from) && routes.steps(from, room) <= thrown);
    const wait = this.moonrise - this.round;
    if (open.length > 0 && roomOf(to) === null) theory.weight *= FITS.stayedOut;
    for (const [index, room] of rooms.entries()) {
      const isIn = wait <= 0 && room === roomOf(to);
      const left = isIn ? 0 : routes.turns(to, room);
      const least = wait <= 0 && open.includes(room) ? 0 : Math.max(1, routes.turns(from, room) - thrown / 7);
      const wasted = Math.max(0, left - Math.max(least, wait));
      scale(theory.where, index, Math.max(FITS.strayed, FITS.strayed ** wasted));
    }
  }

  private doubt({ body }: Suspect, wouldHavePlayed: (power: Power) => boolean): void {
    for (const [index, power] of POWERS.entries()) if (wouldHavePlayed(power)) body.powers[index] = FITS.heldBack;
  }

  private swapWheres(one: Suspect, other: Suspect): void {
    const blend = ({ theories }: Suspect): number[] =>
      this.rooms.map((_, room) => theories.reduce((sum, { weight, where }) => sum + weight * shareOf(where, room), 0));
    const [first, second] = [blend(one), blend(other)];
    for (const theory of one.theories) theory.where = [...second];
    for (const theory of other.theories) theory.where = [...first];
  }

  private follow(suspect: Suspect, event: GameEvent): void {
    const { body } = suspect;
    switch (event.type) {
      case 'moved':
        body.place = event.to;
        break;
      case 'transported':
      case 'rose':
        body.place = event.room ? { room: event.room } : 'centre';
        break;
      case 'took':
        this.arm(suspect, at(this.pileIn(event.room).splice(event.index, 1), 0), event.room);
        break;
      case 'stole':
        this.arm(suspect, at(this.suspects, event.other).body.card, event.droppedIn);
        at(this.suspects, event.other).body.card = null;
        break;
      case 'killed':
        for (const witness of this.suspects) show(witness, body.card);
        for (const holder of [suspect, at(this.suspects, event.victim)]) this.arm(holder, null, event.room);
        at(this.suspects, event.victim).body.place = null;
        break;
      case 'scried':
        for (const card of event.rooms.flatMap((room) => this.pileIn(room))) show(suspect, card);
        break;
      case 'glimpsed':
        if (event.slot === 'weapon') show(suspect, at(this.suspects, event.other).body.card);
        if (event.slot === 'who') suspect.read |= 1 << event.other;
        break;
      case 'exchanged':
        this.swapBodies(event.seat, event.other);
        break;
    }
  }

  private swapBodies(seat: Seat, rival: Seat): void {
    const [one, other] = [at(this.suspects, seat), at(this.suspects, rival)];
    [one.body, other.body] = [other.body, one.body];
    for (const each of [one, other]) show(each, each.body.card);
  }

  private arm(suspect: Suspect, card: number | null, room: string | null): void {
    if (suspect.body.card !== null && room !== null) this.pileIn(room).push(suspect.body.card);
    suspect.body.card = card;
    show(suspect, card);
  }

  private pileIn(room: string): number[] {
    return at(this.piles, this.rooms.indexOf(room));
  }
}

function show(suspect: Suspect, card: number | null): void {
  if (card !== null) suspect.seen |= 1 << card;
}

function shareOf(weights: readonly number[], index: number): number {
  return at(weights, index) / weights.reduce((sum, weight) => sum + weight, 0);
}
